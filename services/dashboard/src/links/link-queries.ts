import type { CountedLink, Link } from '@shortwire/sdk';
import type { LinkName } from '../shell/address.ts';
import { queries } from '../shell/session.ts';

export const linkQueryKey = ({ code, domain }: LinkName) => ['link', domain, code];

/** Shows a change at once, wherever the link is on screen. */
export function linkChanged(link: Link) {
  queries.setQueryData<CountedLink>(linkQueryKey(link), (old) => old && { ...old, ...link });
  return Promise.all([['links'], ['history', link.id]].map((queryKey) => queries.invalidateQueries({ queryKey })));
}
