import type { ChangeFeed, LinkVersion } from '@shortwire/core';
import type { ClientSession } from 'mongodb';
import { advance, type Database, findByIds } from './collections.ts';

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

/** Holding the counter until the commit is what keeps a change from appearing behind a later one. */
export async function announce(db: Database, changes: readonly LinkVersion[], session: ClientSession): Promise<void> {
  if (changes.length === 0) return;
  const last = await advance(db, 'changes', changes.length, session);
  await db.changes.insertMany(
    changes.map((change, index) => ({ _id: last + 1 + index, ...change })),
    { session },
  );
}

/** Holds the counter from the start of a transaction, so that one which must wait for it finds out before any other work. */
export async function takeTurn(db: Database, session: ClientSession): Promise<void> {
  await db.counters.updateOne({ _id: 'changes' }, { $inc: { turns: 1 } }, { session });
}
