import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Deployment } from '@shortwire/infra';
import { MongoClient } from 'mongodb';

/** The bytes of one of the embedded databases, its write-ahead log left out. */
export function fileBytes({ settings }: Deployment, name: string): number | undefined {
  const dir = String(settings.SHORTWIRE_DATA_DIR);
  return readdirSync(dir).includes(name) ? statSync(join(dir, name)).size : undefined;
}

/** What the stats take. On MongoDB: documents before compression, and indexes. */
export async function statsBytes(deployment: Deployment): Promise<number> {
  if (!deployment.servers) return fileBytes(deployment, 'stats.db') ?? 0;
  const client = new MongoClient(deployment.servers.mongoUrl);
  try {
    const stats = client.db(deployment.namespace).collection('stats');
    const { storageStats } = (await stats.aggregate([{ $collStats: { storageStats: {} } }]).next()) ?? {};
    return storageStats.size + storageStats.totalIndexSize;
  } finally {
    await client.close();
  }
}
