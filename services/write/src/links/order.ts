import {
  type CreateLink,
  type DestinationPolicy,
  type LinkDraft,
  Problem,
  parseAlias,
  type Strategy,
} from '@shortwire/core';
import { readSettings } from './read-settings.ts';

/** A request for a link, checked and ready to be placed. */
export interface Order {
  draft: LinkDraft & { domain: string };
  alias: string | undefined;
  strategy: Strategy;
  /** What the hash strategies hash. */
  typedUrl: string;
  /** Whether the link of an earlier, equal order answers it. */
  reusable: boolean;
  /** Whether the caller's link with this alias answers it, if that leads to the same URL. */
  adopts: boolean;
  /** Whose link it is to be, if not the caller's. */
  owner: string | undefined;
}

const NO_OBSTACLE_TO_REUSE = new Set(['url', 'domain', 'strategy', 'reuse']);

function isReusable(request: CreateLink): boolean {
  for (const field in request) {
    const value = request[field as keyof CreateLink];
    const isBlank = value === null || value === false || (Array.isArray(value) && value.length === 0);
    if (!isBlank && !NO_OBSTACLE_TO_REUSE.has(field)) return false;
  }
  return request.reuse !== false;
}

function readDomain(host: string | null | undefined, { domains, base }: DestinationPolicy): string {
  if (host && domains.has(host)) return host;
  if (!host || host === base.host) return '';
  throw new Problem('unknown_domain', `The domain ${host} is not registered. An admin adds it with POST /v1/domains.`);
}

export async function readOrder(request: CreateLink, policy: DestinationPolicy, strategy: Strategy): Promise<Order> {
  const alias = typeof request.alias === 'string' ? parseAlias(request.alias) : undefined;
  const domain = readDomain(request.domain, policy);
  const draft: Order['draft'] = { url: request.url, domain, ...(await readSettings(request, policy)) };
  if (typeof request.createdAt === 'number') draft.createdAt = request.createdAt;
  if (request.importedClicks) draft.importedClicks = request.importedClicks;
  const reuse = { reusable: isReusable(request), adopts: alias !== undefined && request.reuse === true };
  return {
    draft,
    alias,
    strategy: request.strategy ?? strategy,
    typedUrl: request.url,
    owner: request.importedOwner ?? undefined,
    ...reuse,
  };
}
