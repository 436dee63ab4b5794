import { Fatal } from '@shortwire/core';
import type { Db } from 'mongodb';
import { COUNTERS, type Collections } from './collections.ts';

const FORMAT = 1;

const having = (field: string) => ({ partialFilterExpression: { [field]: { $exists: true } } });

/** Makes the collections and indexes, unless the recorded format says that they are there. Safe to run twice at once. */
export async function setUp(db: Db, collections: Collections): Promise<void> {
  const formats = db.collection<{ _id: string; format: number }>('formats');
  const recorded = await formats.findOne({ _id: 'links' });
  if (recorded?.format === FORMAT) return;
  if (recorded) {
    throw new Fatal(
      `The MongoDB database ${db.databaseName} has format ${recorded.format}, from a later Shortwire. This one reads up to ${FORMAT}.`,
    );
  }

  const { links, claims, events, outbox, counters, searchPages, clicksTaken } = collections;
  // A transaction across shards cannot make a collection.
  await Promise.all(Object.values(collections).map(({ collectionName }) => db.createCollection(collectionName)));
  await Promise.all([
    links.createIndexes([
      { key: { rank: 1 }, ...having('rank') },
      { key: { owner: 1, rank: 1 }, ...having('rank') },
      { key: { imported: 1 }, ...having('imported') },
      { key: { owner: 1, imported: 1 }, ...having('imported') },
    ]),
    claims.createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0, ...having('expiresAt') }),
    outbox.createIndex({ at: 1 }),
    ...COUNTERS.map((_id) => counters.updateOne({ _id }, { $setOnInsert: { value: 0 } }, { upsert: true })),
  ]);

  if ((await db.command({ hello: 1 })).msg === 'isdbgrid') {
    for (const collection of [links, claims, clicksTaken, events, searchPages]) {
      // A key's events, and a block's pages, are read as a range.
      const key = { _id: collection === events || collection === searchPages ? 1 : 'hashed' };
      await db.admin().command({ shardCollection: collection.namespace, key });
    }
  }
  await formats.updateOne({ _id: 'links' }, { $setOnInsert: { format: FORMAT } }, { upsert: true });
}
