import type { ClientSession, Db } from 'mongodb';

/**
 * Behind `mongos`, spreads collections over all shards by the hash of a field; elsewhere it does nothing. Equal values
 * meet on one shard, so a unique index that begins with the field holds across them. Safe to run again, and twice at once.
 */
export async function shardByHash(db: Db, field: string, collections: { collectionName: string }[]): Promise<void> {
  if ((await db.command({ hello: 1 })).msg !== 'isdbgrid') return;
  const key = { [field]: 'hashed' } as const;
  for (const { collectionName } of collections) {
    await db.createIndex(collectionName, key);
    await db.admin().command({ shardCollection: `${db.databaseName}.${collectionName}`, key });
  }
}

/** For a bulk write. `mongos` sends each shard its share at once; an ordered one takes a round trip at each change of shard. */
export const inAnyOrder = (session?: ClientSession) => ({ session, ordered: false });
