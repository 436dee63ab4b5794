import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient, MongoServerError } from 'mongodb';
import { ManagedProcess, type Placement, startAll } from '../managed-process.ts';
import { freePorts, loopback } from '../ports.ts';
import { findOrFetch } from './programs.ts';

export interface MongoOptions extends Placement {
  dir: string;
  /** One member on each; a set keeps its ports for life. Default: one, on a free port. */
  ports?: number[];
  /** More arguments for `mongod`. */
  args?: string[];
  cacheGb?: number;
  replicaSet?: string;
}

export async function withMongo<T>(url: string, use: (client: MongoClient) => Promise<T>): Promise<T> {
  const client = new MongoClient(url);
  return use(client).finally(() => client.close());
}

async function initiate(replicaSet: string, hosts: string[]): Promise<void> {
  const replSetInitiate = { _id: replicaSet, members: hosts.map((host, _id) => ({ _id, host })) };
  try {
    await withMongo(`mongodb://${hosts[0]}/?directConnection=true`, (client) =>
      client.db('admin').command({ replSetInitiate }),
    );
  } catch (error) {
    if (!(error instanceof MongoServerError && error.codeName === 'AlreadyInitialized')) throw error;
  }
}

/** A MongoDB replica set, once it has a primary. Transactions and change streams need one. */
export async function startMongo({
  dir,
  args = [],
  cacheGb = 0.5,
  replicaSet = 'shortwire',
  ...options
}: MongoOptions) {
  const command = await findOrFetch('mongod', 'mongodb=8.0');
  const ports = options.ports ?? (await freePorts(1));
  const hosts = ports.map((port) => `${loopback}:${port}`);
  const url = `mongodb://${hosts.join()}/?replicaSet=${replicaSet}`;
  const processes = ports.map((port, member) => {
    const home = join(dir, String(member));
    mkdirSync(join(home, 'data'), { recursive: true });
    return new ManagedProcess({
      ...options,
      name: `MongoDB on port ${port}`,
      command,
      args: [
        ...['--dbpath', join(home, 'data'), '--bind_ip', loopback, '--port', String(port), '--nounixsocket'],
        ...['--replSet', replicaSet, '--oplogSize', '512', '--wiredTigerCacheSizeGB', String(cacheGb), '--quiet'],
        ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
        ...['--setParameter', 'minSnapshotHistoryWindowInSeconds=5'],
        ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
        ...args,
      ],
      logFile: join(home, 'mongod.log'),
      ready: (output) => output.includes('Waiting for connections'),
    });
  });
  await startAll(processes, async () => {
    await initiate(replicaSet, hosts);
    await withMongo(url, (client) => client.db('admin').command({ ping: 1 }));
  });
  return { url, processes };
}
