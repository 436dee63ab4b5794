// The bytes that a link and a click take in MongoDB, Redis and Kafka. It times nothing.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { allRoles, Deployment, eventually, killAll, loopback } from '@shortwire/infra';
import { Redis } from 'ioredis';
import { type Db, MongoClient } from 'mongodb';
import type { Bench } from '../bench.ts';
import { printTable, whole } from '../report.ts';
import { ownServers } from '../scale/servers.ts';
import { Visits } from '../scale/visits.ts';
import { seedLinks } from '../seed.ts';
import { zipf } from '../stats/clicks.ts';

const LINK_COLLECTIONS = ['events', 'links', 'claims', 'search_pages', 'search_blocks'];
const patience = { timeoutMs: 300_000, intervalMs: 250 };

/** Documents as they are and as compressed on disk, and indexes on disk. Free space in the files is left out. */
async function mongoBytes(db: Db, name: string): Promise<number[]> {
  const found = await db
    .collection(name)
    .aggregate([{ $collStats: { storageStats: {} } }])
    .next();
  const { size, storageSize, freeStorageSize = 0, totalIndexSize, indexDetails } = found?.storageStats ?? {};
  const free = Object.values<{ 'block-manager': Record<string, number> }>(indexDetails).reduce(
    (sum, index) => sum + (index['block-manager']['file bytes available for reuse'] ?? 0),
    0,
  );
  return [size, storageSize - freeStorageSize, totalIndexSize - free];
}

const topicBytes = (kafkaDir: string, topic: string) =>
  readdirSync(kafkaDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes(`.${topic}-`) && path.endsWith('.log'))
    .reduce((sum, path) => sum + statSync(join(kafkaDir, path)).size, 0);

export default async function sizes(bench: Bench): Promise<void> {
  const { links: count = 200_000, duration, rounds } = bench.options;
  const { dir, servers } = await ownServers(bench);
  const settings = { SHORTWIRE_TRUSTED_PROXIES: loopback, SHORTWIRE_RATE_LIMIT: 0 };
  const deployment = new Deployment({ dir: bench.tempDir(), namespace: 'shortwire', servers, settings });
  const [mongo, redis] = [new MongoClient(servers.mongoUrl), new Redis(servers.redisUrl)];
  bench.defer(() => Promise.all([killAll(deployment.processes), mongo.close(), redis.quit()]));
  const redisBytes = async () => Number((await redis.info('memory')).match(/used_memory:(\d+)/)?.[1]);
  const server = await deployment.start(allRoles);
  const emptyRedis = await redisBytes();

  const links = await seedLinks(deployment, count);
  await eventually(async () => (await server.metric('shortwire_projected_events_total')) >= count, patience);
  const cached = (await redisBytes()) - emptyRedis;
  const visits = await Visits.begin(bench, deployment);
  const popular = zipf(links);
  await visits.check(links.slice(0, 100));
  await visits.load({ seconds: duration * rounds, fill: () => popular().code });
  const clicks = await visits.counted();

  await mongo.db('admin').command({ fsync: 1 });
  const db = mongo.db(deployment.namespace);
  const row = (name: string, per: number, bytes: number[]) => [name, ...bytes.map((each) => whole(each / per))];
  const collections = await Promise.all(LINK_COLLECTIONS.map((name) => mongoBytes(db, name)));
  const total = [0, 1, 2].map((column) => collections.reduce((sum, bytes) => sum + (bytes[column] ?? 0), 0));
  const urlLength = links.reduce((sum, { url }) => sum + url.length, 0) / count;
  console.log(
    `${whole(count)} links with URLs of ${whole(urlLength)} characters, ${whole(clicks)} clicks by Zipf's law`,
  );
  printTable([
    ['Bytes', 'Data', 'Compressed', 'Indexes'],
    ...collections.map((bytes, index) => row(`A link in MongoDB: ${LINK_COLLECTIONS[index]}`, count, bytes)),
    row('A link in MongoDB', count, total),
    row('A link in Redis', count, [cached]),
    row('A link in Kafka', count, [topicBytes(join(dir, 'kafka'), 'links.v1')]),
    row('A click in MongoDB', clicks, await mongoBytes(db, 'stats')),
    row('A click in Kafka', clicks, [topicBytes(join(dir, 'kafka'), 'clicks.v1')]),
  ]);
}
