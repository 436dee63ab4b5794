import { type AppendResult, type Commit, chunks, type EventStore } from '@shortwire/core';
import { decodeEvent } from '../../store/encoding.ts';
import { totalWeight } from '../../store/search/entries.ts';
import { unexpired } from '../../store/settle.ts';
import { append } from './append.ts';
import { type Database, eventId, eventsAfter, findByIds } from './collections.ts';
import { readClaims, readLinks } from './documents.ts';

/**
 * In characters of links, each of which is written three times. A transaction must fit in a small share of MongoDB's
 * cache: a larger one is refused, or stalls every other write while it is tried.
 */
const TRANSACTION_SIZE = 2_000_000;
const FIXED_FIELDS_SIZE = 300;

function sizeOf({ event }: Commit): number {
  if (!event) return FIXED_FIELDS_SIZE;
  const { url, title, tags, rules } = event.link;
  const lists = tags.length + rules.length > 0 ? JSON.stringify([tags, rules]).length : 0;
  return FIXED_FIELDS_SIZE + url.length + (title?.length ?? 0) + lists;
}

export const mongoEventStore = (db: Database, seal: (written: number) => Promise<void>): EventStore => ({
  async append(commits) {
    const results: AppendResult[] = [];
    for (const share of chunks(commits, TRANSACTION_SIZE, sizeOf)) {
      const settled = await db.attempt(() => append(db, share));
      await seal(totalWeight(settled.batches));
      results.push(...settled.results);
    }
    return results;
  },
  current: (keys) => db.attempt(async () => keys.map(await readLinks(db, keys))),
  events: (versions) =>
    db.attempt(async () => {
      const ids = versions.map(eventId);
      const found = await findByIds(db.events, ids);
      return ids.map((id) => found.get(id)).map((document) => document && decodeEvent(document.event));
    }),
  history: (key, afterVersion, limit) =>
    db.attempt(() =>
      db.events
        .find(eventsAfter(key, afterVersion), { sort: { _id: 1 }, limit })
        .map(({ event }) => decodeEvent(event))
        .toArray(),
    ),
  claims: (ids) => db.attempt(async () => ids.map(await readClaims(db, ids)).map(unexpired)),
});
