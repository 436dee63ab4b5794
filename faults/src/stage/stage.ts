import { spawnSync } from 'node:child_process';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { allRoles, Deployment, freePorts, killAll, type ShortwireProcess, startCluster } from '@shortwire/infra';
import { copyBundle, type MutantName } from './bundle.ts';

export interface StageOptions {
  dir: string;
  deployment: Deployment['kind'];
  /** MongoDB members, and Kafka brokers. */
  replicas: number;
  mutant?: MutantName;
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

const DISK_SIZE = '1g';
const preload = fileURLToPath(new URL('shift-clock.cjs', import.meta.url));

/** A disk small enough to fill, where this user may mount one. It goes when the harness does. */
function mountDisk(folder: string): boolean {
  mkdirSync(folder);
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_SIZE}`, 'tmpfs', folder]).status === 0;
  if (mounted) process.on('exit', () => spawnSync('umount', ['--lazy', folder]));
  return mounted;
}

export function shiftClock(file: string, ms: number): void {
  writeFileSync(`${file}.new`, String(ms));
  renameSync(`${file}.new`, file);
}

/** Servers of its own, and on them two processes of every role; or one embedded server. Each reader has two workers. */
export async function setStage({ dir, replicas, mutant, ...options }: StageOptions) {
  const cluster =
    options.deployment === 'cluster'
      ? await startCluster({
          dir: join(dir, 'servers'),
          // Linux shares the processor out by session: in their own, the servers are not starved by the load on them.
          detached: true,
          kafka: { ports: await freePorts(replicas) },
          mongo: { ports: await freePorts(replicas) },
          redis: { args: ['--save', ''] },
        })
      : undefined;
  process.prependListener('exit', () => void killAll(cluster?.processes ?? []));
  const deployment = new Deployment({
    dir,
    namespace: 'faults',
    servers: cluster?.servers,
    program: copyBundle(join(dir, 'bundle'), mutant),
    settings: { SHORTWIRE_WORKERS: 2, SHORTWIRE_KAFKA_PARTITIONS: 4 },
  });
  const names = new Map<ShortwireProcess, string>();
  let hasSmallDisks = true;

  const layout = cluster ? allRoles.flatMap((role) => [[role], [role]]) : [allRoles];
  for (const [index, roles] of layout.entries()) {
    const name = cluster ? `${roles}-${(index % 2) + 1}` : 'server';
    const clock = join(dir, `${name}.clock`);
    shiftClock(clock, 0);
    if (roles.includes('read')) hasSmallDisks &&= mountDisk(join(dir, name));
    const settings = {
      SHORTWIRE_DATA_DIR: join(dir, name),
      NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
      CLOCK_SHIFT_FILE: clock,
    };
    names.set(await deployment.start(roles, { settings }), name);
  }

  const nodes = deployment.processes;
  const having = (role: string) => nodes.filter(({ roles }) => roles.some((each) => each === role));
  return {
    deployment,
    cluster,
    replicas,
    hasSmallDisks,
    nodes,
    having,
    nameOf: (node: ShortwireProcess) => names.get(node) as string,
    strike: () => killAll([...nodes, ...(cluster?.processes ?? [])]),
  };
}
