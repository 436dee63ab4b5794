import { Redis } from 'ioredis';
import kafkajs from 'kafkajs';
import { ManagedProcess } from '../managed-process.ts';
import { clusterServers, describeCluster, eventually, freshNamespace, tempDir } from '../testing/index.ts';
import { withMongo } from './mongo.ts';
import { dropNamespaces } from './namespaces.ts';

test('a program that ends before it is ready fails the start with its output', async () => {
  const program = new ManagedProcess({
    name: 'quitter',
    command: process.execPath,
    args: ['-e', 'console.error("no luck"); process.exit(3)'],
    logFile: `${tempDir()}/log`,
    ready: () => false,
  });
  await expect(program.start()).rejects.toThrow(/quitter.*status 3.*no luck/s);
  expect(program.pid).toBeUndefined();
});

describeCluster('dropping a namespace', () => {
  test('empties it on all three servers, and leaves its neighbour', async () => {
    const { kafkaBrokers, mongoUrl, redisUrl } = clusterServers;
    const admin = new kafkajs.Kafka({ brokers: kafkaBrokers.split(','), logLevel: 0 }).admin();
    const redis = new Redis(redisUrl);
    const holds = async (namespace) => [
      (await admin.listTopics()).includes(`${namespace}.topic`),
      (await withMongo(mongoUrl, (client) => client.db(namespace).collection('things').countDocuments())) === 1,
      (await redis.exists(`${namespace}:key`)) === 1,
    ];
    const [dropped, kept] = [freshNamespace(), freshNamespace()];
    try {
      for (const namespace of [dropped, kept]) {
        await admin.createTopics({ topics: [{ topic: `${namespace}.topic` }], waitForLeaders: false });
        await withMongo(mongoUrl, (client) => client.db(namespace).collection('things').insertOne({}));
        await redis.set(`${namespace}:key`, 1);
        await eventually(async () => expect(await holds(namespace)).toEqual([true, true, true]));
      }
      await dropNamespaces(clusterServers, dropped);
      await eventually(async () => expect(await holds(dropped)).toEqual([false, false, false]));
      expect(await holds(kept)).toEqual([true, true, true]);
    } finally {
      redis.disconnect();
      await admin.disconnect();
    }
  });
});
