import type { StatsRow } from '@shortwire/core';
import type { Db } from 'mongodb';
import { shardByHash } from '../sharding.ts';

const LAST_INDEX = 'until_1';
export const WRITER = { _id: 'writer' };

/** The rows carry their own format version, so that it travels with a backup. */
export const statsCollections = (db: Db) => ({
  rows: db.collection<StatsRow>('stats'),
  turns: db.collection<{ _id: string; turn: number }>('statsTurns'),
});

/** Makes the collections and indexes, unless they are there. Safe to run twice at once. */
export async function setUp(db: Db): Promise<void> {
  const { rows, turns } = statsCollections(db);
  // The index made last stands for all, so a collection that was dropped for a rebuild is set up again.
  if (await rows.indexExists(LAST_INDEX).catch(() => false)) return;
  await turns.updateOne(WRITER, { $setOnInsert: { turn: 0 } }, { upsert: true });
  await rows.createIndex({ key: 1, part: 1 }, { unique: true });
  await shardByHash(db, 'key', [rows]);
  await rows.createIndex({ until: 1 }, { name: LAST_INDEX, sparse: true });
}
