import type { ChangeFeed } from '@shortwire/core';
import { type Database, findByIds } from './collections.ts';

export const mongoChangeFeed = (db: Database): ChangeFeed => ({
  head: () =>
    db.attempt(async () => {
      const counters = await findByIds(db.counters, ['changes', 'registry']);
      return { position: counters.get('changes')?.value ?? 0, registryRevision: counters.get('registry')?.value ?? 0 };
    }),
  after: (position, limit) =>
    db.attempt(() =>
      db.changes
        .find({ _id: { $gt: position } }, { sort: { _id: 1 }, limit, batchSize: limit + 1 })
        .map(({ _id, key, version }) => ({ position: _id, key, version }))
        .toArray(),
    ),
});
