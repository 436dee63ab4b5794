import type { StatsRow } from '@shortwire/core';
import type { Db } from 'mongodb';

export const BY_KEY = { key: 1, part: 1 };
export const WRITER = { _id: 'writer' };

/** The rows carry their own format version, so that it travels with a backup. */
export const statsCollections = (db: Db) => ({
  rows: db.collection<StatsRow>('stats'),
  turns: db.collection<{ _id: string; turn: number }>('statsTurns'),
});

/** Makes the collections and indexes, unless they are there. Safe to run twice at once. */
export async function setUp(db: Db): Promise<void> {
  const { rows, turns } = statsCollections(db);
  // Making an index, even one that exists, would wait for every open transaction.
  if (await turns.findOne(WRITER)) return;
  await rows.createIndexes([
    { key: BY_KEY, unique: true },
    { key: { until: 1 }, sparse: true },
  ]);
  if ((await db.command({ hello: 1 })).msg === 'isdbgrid') {
    await db.admin().command({ shardCollection: rows.namespace, key: { key: 'hashed' } });
  }
  await turns.updateOne(WRITER, { $setOnInsert: { turn: 0 } }, { upsert: true });
}
