// `npm run infra:up` and `npm run infra:down`. Both take `-- --dir FOLDER`, where the servers keep their data.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { eventually } from '../eventually.ts';
import { freePort } from '../ports.ts';
import { type ClusterServers, clusterSettings, startCluster } from '../servers/cluster.ts';
import { requireProgram, run } from '../servers/programs.ts';

interface State {
  ports: Record<'kafka' | 'controller' | 'mongo' | 'redis', number>;
  servers?: ClusterServers;
  pids: number[];
}

const stateFile = (dir: string) => join(dir, 'state.json');
const saveState = (dir: string, state: State) => writeFileSync(stateFile(dir), JSON.stringify(state));
const loadState = (dir: string): State | undefined =>
  existsSync(stateFile(dir)) ? JSON.parse(readFileSync(stateFile(dir), 'utf8')) : undefined;

/** A process id may have passed to a stranger. Ours have the data folder on their command line. */
async function stillRunning(dir: string): Promise<number[]> {
  const pids = loadState(dir)?.pids ?? [];
  const { stdout } = await run(requireProgram('ps', 'to find the servers'), ['-Aww', '-o', 'pid=,command=']);
  const ours = stdout.split('\n').filter((line) => line.includes(`${dir}/`));
  return ours.map((line) => Number.parseInt(line, 10)).filter((pid) => pids.includes(pid));
}

async function down(dir: string): Promise<void> {
  for (const pid of await stillRunning(dir)) process.kill(pid, 'SIGTERM');
  await eventually(async () => (await stillRunning(dir)).length === 0, { timeoutMs: 60_000, intervalMs: 200 });
}

async function up(dir: string): Promise<ClusterServers> {
  const state = loadState(dir);
  if (state?.servers && (await stillRunning(dir)).length === state.pids.length) return state.servers;
  await down(dir);
  const ports = state?.ports ?? {
    kafka: await freePort(9092),
    controller: await freePort(9093),
    mongo: await freePort(27017),
    redis: await freePort(6379),
  };
  mkdirSync(dir, { recursive: true });
  saveState(dir, { ports, pids: [] });
  const { servers, processes } = await startCluster({
    dir,
    detached: true,
    kafka: { ports: [ports.kafka], controllerPorts: [ports.controller] },
    mongo: { ports: [ports.mongo] },
    redis: { port: ports.redis },
  });
  saveState(dir, { ports, servers, pids: processes.flatMap(({ pid }) => pid ?? []) });
  return servers;
}

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { dir: { type: 'string', default: '.local-servers' } },
  });
  const dir = resolve(values.dir);
  if (positionals[0] === 'down') await down(dir);
  else for (const [name, value] of Object.entries(clusterSettings(await up(dir)))) console.log(`${name}=${value}`);
  process.exit(0);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
