import { join } from 'node:path';
import { Redis } from 'ioredis';
import { eventually } from '../eventually.ts';
import { killAll } from '../managed-process.ts';
import { freePorts, loopback } from '../ports.ts';
import { startRedis } from './redis.ts';

const NODES = 3;
const SLOTS = 16_384;

/** A Redis Cluster of three masters, once each serves its slots. The others go on while one is down. */
export async function startRedisCluster({ dir, password }: { dir: string; password: string }) {
  const [ports, busPorts] = [await freePorts(NODES), await freePorts(NODES)];
  const urls = ports.map((port) => `redis://:${encodeURIComponent(password)}@${loopback}:${port}`);
  const nodes = await Promise.all(
    ports.map((port, node) => {
      const args = [
        ...['--cluster-enabled', 'yes', '--cluster-port', String(busPorts[node])],
        ...['--cluster-require-full-coverage', 'no', '--requirepass', password],
      ];
      return startRedis({ dir: join(dir, String(node)), port, args });
    }),
  );
  const processes = nodes.flatMap((node) => node.processes);
  const clients = urls.map((url) => new Redis(url));
  const firstSlot = (node: number) => Math.floor((node * SLOTS) / NODES);
  try {
    for (const [node, client] of clients.entries()) {
      await client.call('CLUSTER', 'ADDSLOTSRANGE', firstSlot(node), firstSlot(node + 1) - 1);
      await client.call('CLUSTER', 'MEET', loopback, String(ports[0]), String(busPorts[0]));
    }
    const whole = new RegExp(`cluster_state:ok.*cluster_slots_ok:${SLOTS}`, 's');
    for (const client of clients) await eventually(async () => whole.test(await client.cluster('INFO')));
  } catch (error) {
    await killAll(processes);
    throw error;
  } finally {
    for (const client of clients) client.disconnect();
  }
  return { url: urls[0] as string, urls, processes };
}
