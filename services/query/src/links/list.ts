import {
  type Caller,
  type endpoints,
  type Link,
  maySee,
  ownerScope,
  type Store,
  type Validated,
} from '@shortwire/core';
import { fromCursor, toCursor } from './cursor.ts';

type ListQuery = Validated<typeof endpoints.listLinks, 'query'>;

/** A page ends at a link and not at a count, so links made meanwhile shift nothing. */
export async function listLinks(
  { catalogue, registry }: Store,
  baseUrl: string,
  caller: Caller,
  { q, tag, domain, owner = ownerScope(caller), limit, cursor }: ListQuery,
): Promise<{ links: Link[]; nextCursor: string | null }> {
  const position = cursor ? fromCursor(cursor) : undefined;
  if (owner !== undefined && !maySee(caller, owner)) return { links: [], nextCursor: null };
  const isDefault = domain === new URL(baseUrl).host && !(await registry.get('domain', domain));
  const links = await catalogue.list({
    owner,
    domain: isDefault ? '' : domain,
    tag,
    text: q?.trim() || undefined,
    after: position && { createdAt: position[0], id: String(position[1]) },
    limit: limit + 1,
  });
  const last = links.length > limit ? links[limit - 1] : undefined;
  return { links: links.slice(0, limit), nextCursor: last ? toCursor(last.createdAt, Number(last.id)) : null };
}
