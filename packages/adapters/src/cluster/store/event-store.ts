import type { EventStore } from '@shortwire/core';
import { decodeEvent } from '../../store/encoding.ts';
import { totalWeight } from '../../store/search/entries.ts';
import { unexpired } from '../../store/settle.ts';
import { append } from './append.ts';
import { type Database, eventId, eventsAfter, findByIds } from './collections.ts';
import { readClaims, readLinks } from './documents.ts';

export const mongoEventStore = (db: Database, seal: (written: number) => Promise<void>): EventStore => ({
  async append(commits) {
    const { results, batches } = await db.attempt(() => append(db, commits));
    await seal(totalWeight(batches));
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
