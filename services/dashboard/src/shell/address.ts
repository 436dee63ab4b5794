import type { Link } from '@shortwire/sdk';
import { navigate, useSearch } from 'wouter-preact/use-browser-location';

type Params = Record<string, string | null | undefined>;

export type LinkName = Pick<Link, 'code' | 'domain'>;

/** Empty values take their parameter out. */
export function address(path: string, params: Params): string {
  const search = new URLSearchParams(Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]));
  return search.size > 0 ? `${path}?${search}` : path;
}

export const linkAddress = ({ code, domain }: LinkName, params?: Params) =>
  address(`/links/${encodeURIComponent(code)}`, { domain, ...params });

/** How the SDK's calls name a link's domain. */
export const onDomain = ({ domain }: LinkName) => ({ domain: domain ?? undefined });

const parse = (search: string): Record<string, string | undefined> => Object.fromEntries(new URLSearchParams(search));

export const useParams = () => parse(useSearch());

/** This view's address, with some parameters changed. */
export const here = (changes: Params) => address(location.pathname, { ...parse(location.search), ...changes });

export const setParams = (changes: Params) => navigate(here(changes), { replace: true });
