import { randomBytes } from 'node:crypto';
import { Redis } from 'ioredis';
import kafkajs from 'kafkajs';
import type { ClusterServers } from './cluster.ts';
import { withMongo } from './mongo.ts';

export const randomNamespace = (prefix: string) => `${prefix}${randomBytes(4).toString('hex')}`;

async function dropTopics(brokers: string, prefix: string): Promise<void> {
  const admin = new kafkajs.Kafka({ brokers: brokers.split(','), logLevel: kafkajs.logLevel.NOTHING }).admin();
  const ours = (name: string) => name.startsWith(prefix);
  try {
    await admin.connect();
    const topics = (await admin.listTopics()).filter(ours);
    if (topics.length > 0) await admin.deleteTopics({ topics, timeout: 20_000 });
  } finally {
    await admin.disconnect();
  }
}

const dropDatabases = (url: string, prefix: string) =>
  withMongo(url, async (client) => {
    const { databases } = await client.db().admin().listDatabases({ nameOnly: true });
    for (const { name } of databases) if (name.startsWith(prefix)) await client.db(name).dropDatabase();
  });

async function dropKeys(url: string, prefix: string): Promise<void> {
  const redis = new Redis(url);
  try {
    for await (const keys of redis.scanStream({ match: `${prefix}*`, count: 5000 })) {
      if (keys.length > 0) await redis.unlink(keys);
    }
  } finally {
    redis.disconnect();
  }
}

/** Deletes the topics, databases and keys of every namespace that begins with `prefix`. Kafka expires the groups. */
export async function dropNamespaces(servers: ClusterServers, prefix: string): Promise<void> {
  await Promise.all([
    dropTopics(servers.kafkaBrokers, prefix),
    dropDatabases(servers.mongoUrl, prefix),
    dropKeys(servers.redisUrl, prefix),
  ]);
}
