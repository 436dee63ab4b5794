import { type Link, linkKey } from '../link/link.ts';
import type { EventStore } from '../ports/event-store.ts';
import { Problem } from '../problem.ts';
import { type Caller, maySee } from './caller.ts';

export interface LinkQuery {
  code: string;
  /** The base URL's own host also names the default domain. */
  domain?: string;
  /** Whether a deleted link is found too. */
  evenDeleted?: boolean;
}

export const noSuchLink = (code: string): Problem =>
  new Problem('not_found', `You have no link with the code "${code}". For one on another domain, add ?domain=.`);

/** The link that a request names. Another owner's is refused exactly as a missing one is. */
export async function findLink(
  events: Pick<EventStore, 'current'>,
  baseUrl: string,
  caller: Caller,
  { code, domain = '', evenDeleted = false }: LinkQuery,
): Promise<Link> {
  const domains = domain !== '' && domain === new URL(baseUrl).host ? [domain, ''] : [domain];
  const links = await events.current(domains.map((domain) => linkKey({ domain, code })));
  const link = links.find((link) => link && maySee(caller, link.owner) && (evenDeleted || !link.deleted));
  if (!link) throw noSuchLink(code);
  return link;
}
