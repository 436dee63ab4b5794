import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killAll } from '../managed-process.ts';
import { startShardedMongo } from '../servers/sharded-mongo.ts';
import globalSetup from './global-setup.ts';

/** The usual set-up, with a sharded MongoDB in place of the replica set. */
export default async function shardedSetup() {
  await globalSetup();
  const { url, processes } = await startShardedMongo({ dir: join(tmpdir(), process.env.SHORTWIRE_TEST_RUN, 'shards') });
  process.env.SHORTWIRE_TEST_MONGO_URL = url;
  const { clearUpRun } = globalThis;
  globalThis.clearUpRun = () => killAll(processes).then(clearUpRun);
}
