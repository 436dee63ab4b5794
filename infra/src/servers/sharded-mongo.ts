import { join } from 'node:path';
import { killAll, ManagedProcess } from '../managed-process.ts';
import { freePort, loopback } from '../ports.ts';
import { startMongo, withMongo } from './mongo.ts';
import { findOrFetch } from './programs.ts';

/** A `mongos` in front of two shards, one of which also holds the cluster's configuration. */
export async function startShardedMongo({ dir }: { dir: string }) {
  const processes: ManagedProcess[] = [];
  async function startSet(replicaSet: string, role: string) {
    const port = await freePort();
    const set = await startMongo({ dir: join(dir, replicaSet), replicaSet, ports: [port], args: [role] });
    processes.push(...set.processes);
    return `${replicaSet}/${loopback}:${port}`;
  }

  try {
    const [first, second] = [await startSet('first', '--configsvr'), await startSet('second', '--shardsvr')];
    const port = await freePort();
    const router = new ManagedProcess({
      name: `mongos on port ${port}`,
      command: await findOrFetch('mongos', 'mongodb=8.0'),
      args: ['--configdb', first, '--bind_ip', loopback, '--port', String(port), '--nounixsocket', '--quiet'],
      logFile: join(dir, 'mongos.log'),
      ready: (output) => output.includes('Waiting for connections'),
    });
    processes.push(router);
    await router.start();
    const url = `mongodb://${loopback}:${port}/`;
    await withMongo(url, async (client) => {
      await client.db('admin').command({ transitionFromDedicatedConfigServer: 1 });
      await client.db('admin').command({ addShard: second });
    });
    return { url, processes };
  } catch (error) {
    await killAll(processes);
    throw error;
  }
}
