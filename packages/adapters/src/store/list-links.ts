import type { CatalogueQuery, EventStore, Link } from '@shortwire/core';
import { rankOf, TOP_RANK } from './encoding.ts';
import { candidates } from './search/candidates.ts';
import { memberOf, termsOf } from './search/entries.ts';
import { matcher } from './search/matches.ts';
import type { SearchStorage } from './search/storage.ts';
import { wordsOf } from './search/words.ts';

export interface Shelves {
  /** The links below a rank, from the store's own index. */
  newest(owner: string | undefined, below: string, limit: number): Promise<Link[]>;
  current: EventStore['current'];
  search: SearchStorage;
}

const LARGEST_READ = 2000;
/** Rewriting a block costs about as much as passing over this many of its outdated entries a few times. */
const WORTH_FORGETTING = 200;
/** A search that began before an edit may still need the entry from before it. */
const SEARCH_LASTS_MS = 10_000;

export async function listLinks(shelves: Shelves, query: CatalogueQuery): Promise<Link[]> {
  const { owner, domain, tag, text = '', after, limit } = query;
  const below = after ? rankOf(after) : TOP_RANK;
  if (text.trim() === '') {
    if (domain === undefined && tag === undefined) return shelves.newest(owner, below, limit);
  } else if (wordsOf(text).length === 0) return [];
  return search(shelves, query, below);
}

/** Edits and deletes leave their old entries in the index. The search that stumbles over many takes them out. */
async function search({ search: storage, current }: Shelves, query: CatalogueQuery, below: string): Promise<Link[]> {
  const matches = matcher(query);
  const found = new Map<string, Link>();
  const outdated = new Map<string | undefined, Map<string, number>>();
  let passedOver = 0;

  for await (const run of candidates(storage, termsOf(query), below, query.limit)) {
    while (run.length > 0 && found.size < query.limit) {
      const some = run.splice(0, Math.min(query.limit - found.size + passedOver, LARGEST_READ));
      const members = some.map(({ line, block }) => ({ ...memberOf(line), block }));
      const links = await current(members.map(({ key }) => key));
      for (const [index, { rank, version, block }] of members.entries()) {
        const link = links[index];
        if (link && !found.has(rank) && rankOf(link) === rank && matches(link)) {
          found.set(rank, link);
          continue;
        }
        passedOver++;
        if (link && link.version > version && (link.deleted || link.updatedAt < Date.now() - SEARCH_LASTS_MS)) {
          outdated.set(block, (outdated.get(block) ?? new Map()).set(rank, link.version));
        }
      }
    }
    if (found.size >= query.limit) break;
  }

  for (const entries of outdated.values()) {
    // The answer stands even if the store cannot be written to.
    if (entries.size >= WORTH_FORGETTING) await storage.forget(entries).catch(() => {});
  }
  return [...found.values()].slice(0, query.limit);
}
