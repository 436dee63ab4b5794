import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventually, killAll, type ManagedProcess, send, withMongo } from '@shortwire/infra';
import { Redis } from 'ioredis';
import { withKafkaAdmin } from '../stage/kafka.ts';
import type { Stage } from '../stage/stage.ts';
import { SERVERS, type Server } from '../timeline.ts';
import { type Fault, onCluster, onReplicas, type Scene } from './fault.ts';
import { crash } from './processes.ts';

type Cluster = NonNullable<Stage['cluster']>;
type Choose = (cluster: Cluster, scene: Scene) => Promise<ManagedProcess[]>;
type Break = (members: ManagedProcess[], meanwhile: () => Promise<unknown>) => Promise<unknown>;

const PATIENCE = { timeoutMs: 120_000, intervalMs: 250 };
/** The time that the drivers get to notice that a server is back. */
const NOTICE_SECONDS = 3;

async function withRedis<T>({ servers }: Cluster, use: (redis: Redis) => Promise<T>): Promise<T> {
  const redis = new Redis(servers.redisUrl).on('error', () => {});
  return use(redis).finally(() => redis.disconnect());
}

const partitionsOf = ({ servers }: Cluster) =>
  withKafkaAdmin(servers, async (admin) => (await admin.fetchTopicMetadata()).topics.flatMap((t) => t.partitions));

const IS_WELL: Record<Server, (cluster: Cluster) => Promise<unknown>> = {
  kafka: async (cluster) =>
    (await partitionsOf(cluster)).every(({ leader, isr, replicas }) => leader >= 0 && isr.length === replicas.length),
  mongo: ({ servers, mongo }) =>
    withMongo(servers.mongoUrl, (client) => {
      const writeConcern = { w: mongo.processes.length, wtimeoutMS: 2000 };
      return client.db('harness').collection('probes').insertOne({}, { writeConcern });
    }),
  redis: (cluster) => withRedis(cluster, (redis) => redis.ping()),
};

/** The server counts as down from the start of the work until all its members are well again. */
const outage = (
  server: Server,
  work: (cluster: Cluster, scene: Scene) => Promise<unknown>,
  fits = onCluster,
): Fault => ({
  fits,
  run: (scene) =>
    scene.timeline.mark(server, 'down', async () => {
      const cluster = scene.stage.cluster as Cluster;
      await work(cluster, scene);
      await eventually(() => IS_WELL[server](cluster), PATIENCE);
      await scene.linger(NOTICE_SECONDS, NOTICE_SECONDS);
    }),
});

const kill: Break = async (members, meanwhile) => {
  await killAll(members);
  await meanwhile();
  await Promise.all(members.map((member) => member.start()));
};

const hang: Break = async (members, meanwhile) => {
  for (const member of members) member.signal('SIGSTOP');
  await meanwhile();
  for (const member of members) member.signal('SIGCONT');
};

const primary: Choose = async ({ servers, mongo }) => {
  const hello = await withMongo(servers.mongoUrl, (client) => client.db('admin').command({ hello: 1 }));
  return mongo.processes.filter(({ launch }) => launch.args.includes(hello.primary.split(':')[1]));
};

const secondaries: Choose = async (cluster, scene) => {
  const [spared] = await primary(cluster, scene);
  return cluster.mongo.processes.filter((member) => member !== spared);
};

const leader: Choose = async (cluster, { random }) => [
  cluster.kafka.processes[random.pick(await partitionsOf(cluster)).leader] as ManagedProcess,
];

/** Long enough, at times, for the others to elect another. */
const ofMembers = (server: Server, choose: Choose, how: Break) =>
  outage(server, async (cluster, scene) => how(await choose(cluster, scene), () => scene.linger(5, 15)), onReplicas);

const startWithout = (server: Server) =>
  outage(server, (cluster, scene) =>
    scene.take(scene.stage.nodes, (node) =>
      scene.timeline.mark(node, 'down', async () => {
        const answers = (path: string) => async () => (await send(node.apiPort, path)).status === 200;
        const start = async () => {
          await node.start({ wait: false });
          await eventually(answers(node.roles.includes('read') ? '/readyz' : '/healthz')).catch(() =>
            scene.findings.add('available', `${scene.stage.nameOf(node)} did not start without ${server}`),
          );
          await scene.linger(1, 3);
        };
        await scene.random.pick([kill, hang])(cluster[server].processes, () => crash(scene, node, () => {}, start));
        await eventually(answers('/readyz'), PATIENCE);
      }),
    ),
  );

const ofServer = (server: Server): [string, Fault][] => [
  [`kill-${server}`, outage(server, (cluster, scene) => kill(cluster[server].processes, scene.linger))],
  [`hang-${server}`, outage(server, (cluster, scene) => hang(cluster[server].processes, () => scene.linger(4, 14)))],
  [`start-without-${server}`, startWithout(server)],
];

const forgetting = (work: (cluster: Cluster, scene: Scene) => Promise<unknown>): Fault => ({
  fits: onCluster,
  run: (scene) => scene.timeline.mark('redis', 'forgetful', () => work(scene.stage.cluster as Cluster, scene)),
});

export const SERVER_FAULTS: Record<string, Fault> = {
  ...Object.fromEntries(SERVERS.flatMap(ofServer)),
  'kill-kafka-leader': ofMembers('kafka', leader, kill),
  'hang-kafka-leader': ofMembers('kafka', leader, hang),
  'kill-mongo-primary': ofMembers('mongo', primary, kill),
  'hang-mongo-primary': ofMembers('mongo', primary, hang),
  'hang-mongo-majority': ofMembers('mongo', secondaries, hang),
  'mongo-step-down': outage(
    'mongo',
    ({ servers }) => withMongo(servers.mongoUrl, (client) => client.db('admin').command({ replSetStepDown: 12 })),
    onReplicas,
  ),

  'redis-flushed': forgetting((cluster) => withRedis(cluster, (redis) => redis.flushall())),

  'redis-full': forgetting((cluster, { random, linger }) =>
    withRedis(cluster, async (redis) => {
      const used = Number(/used_memory:(\d+)/.exec(await redis.info('memory'))?.[1]);
      const policy = random.pick(['noeviction', 'allkeys-lru', 'allkeys-random']);
      await redis.call('CONFIG', 'SET', 'maxmemory-policy', policy, 'maxmemory', Math.floor(used * 0.8));
      await linger();
      await redis.config('SET', 'maxmemory', 0);
    }),
  ),

  'redis-old-snapshot': outage('redis', async (cluster, { linger }) => {
    const server = cluster.redis.processes[0] as ManagedProcess;
    await withRedis(cluster, (redis) => redis.save());
    await linger();
    await server.restart('SIGKILL');
    rmSync(join(dirname(server.launch.logFile), 'dump.rdb'));
  }),
};
