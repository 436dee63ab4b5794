import { Fatal } from '@shortwire/core';
import type { Db } from 'mongodb';
import { shardByHash } from '../sharding.ts';
import { COUNTERS, type Collections } from './collections.ts';

const FORMAT = 1;

const having = (field: string) => ({ partialFilterExpression: { [field]: { $exists: true } } });

const formatsOf = (db: Db) => db.collection<{ _id: 'links'; format: number; restoring?: boolean }>('formats');

export const isSetUp = async (db: Db): Promise<boolean> => (await formatsOf(db).findOne({ _id: 'links' })) !== null;

/** Checks the recorded format. If there is none yet, it makes the collections. */
export async function setUp(db: Db, collections: Collections): Promise<void> {
  const recorded = await formatsOf(db).findOne({ _id: 'links' });
  const name = `the MongoDB database ${db.databaseName}`;
  if (!recorded) {
    await makeCollections(db, collections);
    await formatsOf(db).updateOne({ _id: 'links' }, { $setOnInsert: { format: FORMAT } }, { upsert: true });
  } else if (recorded.format !== FORMAT) {
    throw new Fatal(`Format ${recorded.format} of ${name} is from a later Shortwire. This one reads up to ${FORMAT}.`);
  } else if (recorded.restoring) {
    throw new Fatal(
      `A restore into ${name} has not finished. If it was cut short, drop that database and restore again.`,
    );
  }
}

export async function markRestoring(db: Db, restoring: boolean): Promise<void> {
  await formatsOf(db).updateOne({ _id: 'links' }, { $set: { restoring } });
}

/** Safe to run again, and twice at once. */
export async function makeCollections(db: Db, collections: Collections): Promise<void> {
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
  await shardByHash(db, '_id', [links, claims, clicksTaken, events, searchPages]);
}
