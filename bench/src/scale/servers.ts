import { totalmem } from 'node:os';
import { join } from 'node:path';
import { startKafka, startMongo, startRedis } from '@shortwire/infra';
import type { Bench } from '../bench.ts';

export const MONGO_CACHE_GB = Math.min(4, totalmem() / 2 ** 32);

/** Servers that nothing else uses. Kafka and Redis are empty; MongoDB is too, unless it is given a folder and its port. */
export async function ownServers(bench: Bench, cpu?: number, mongoAt: { dir?: string; ports?: number[] } = {}) {
  const dir = bench.tempDir();
  const starting = [
    startKafka({ dir: join(dir, 'kafka'), cpu }),
    startMongo({ dir: join(dir, 'mongo'), cpu, cacheGb: MONGO_CACHE_GB, ...mongoAt }),
    startRedis({ dir: join(dir, 'redis'), cpu, args: ['--save', ''] }),
  ] as const;
  for (const [index, outcome] of (await Promise.allSettled(starting)).entries()) {
    if (outcome.status === 'rejected') continue;
    const keepsData = index === 1 && mongoAt.dir;
    bench.defer(() => Promise.all(outcome.value.processes.map((each) => (keepsData ? each.stop() : each.kill()))));
  }
  const [kafka, mongo, redis] = await Promise.all(starting);
  return { dir, servers: { kafkaBrokers: kafka.brokers, mongoUrl: mongo.url, redisUrl: redis.url } };
}
