import type { CatalogueQuery, Link } from '@shortwire/core';
import { rankOf, TOP_RANK } from './encoding.ts';
import { matcher } from './search/matches.ts';

export type Newest = (owner: string | undefined, below: string, limit: number) => Promise<Link[]>;

export async function list(newest: Newest, query: CatalogueQuery): Promise<Link[]> {
  const matches = matcher(query);
  const found: Link[] = [];
  let after = query.after;
  do {
    const page = await newest(query.owner, after ? rankOf(after) : TOP_RANK, query.limit);
    found.push(...page.filter(matches));
    after = page.at(-1);
  } while (after && found.length < query.limit);
  return found.slice(0, query.limit);
}
