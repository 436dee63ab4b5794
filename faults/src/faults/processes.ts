import { setTimeout as sleep } from 'node:timers/promises';
import { allRoles, eventually, run, type ShortwireProcess } from '@shortwire/infra';
import { shiftClock } from '../stage/stage.ts';
import { now } from '../timeline.ts';
import { type Fault, onCluster, type Scene, settle } from './fault.ts';

const HOUR_MS = 3_600_000;

export async function workersOf({ pid }: ShortwireProcess): Promise<number[]> {
  const { stdout } = await run('ps', ['-o', 'pid=', '--ppid', String(pid)]).catch(() => ({ stdout: '' }));
  return stdout.match(/\d+/g)?.map(Number) ?? [];
}

const paused = new Set<number>();
process.on('exit', () => signal([...paused], 'SIGKILL'));

function signal(pids: number[], name: NodeJS.Signals) {
  for (const pid of pids) {
    paused[name === 'SIGSTOP' ? 'add' : 'delete'](pid);
    try {
      process.kill(pid, name);
    } catch {
      // It has ended already.
    }
  }
}

/** `kill -9`, then `meanwhile`, then a start. */
export const crash = (
  { timeline }: Scene,
  node: ShortwireProcess,
  meanwhile: () => unknown,
  start = () => node.start(),
) =>
  timeline.mark(node, 'down', async () => {
    await timeline.mark(node, 'killed', async () => {
      signal(await workersOf(node), 'SIGKILL');
      await node.kill();
      await settle();
    });
    await meanwhile();
    await start();
  });

const pause = (scene: Scene, node: ShortwireProcess, pids: number[]) =>
  scene.timeline.mark(node, 'paused', async () => {
    signal(pids, 'SIGSTOP');
    // Past the relay's lease, and often past a consumer's session.
    await scene.linger(4, 9);
    signal(pids, 'SIGCONT');
    await settle();
  });

async function replaced({ findings, stage }: Scene, node: ShortwireProcess, gone: number[]) {
  const isWhole = async () => (await workersOf(node)).filter((pid) => !gone.includes(pid)).length === 2;
  await eventually(isWhole, { intervalMs: 250 }).catch(() =>
    findings.add('available', `A worker of ${stage.nameOf(node)} was not replaced`),
  );
}

const killWorkers = (count: number): Fault => ({
  run: (scene) =>
    scene.take(scene.stage.having('read'), async (node) => {
      const victims = scene.random.shuffled(await workersOf(node)).slice(0, count);
      await scene.timeline.mark(node, 'killed', async () => {
        signal(victims, 'SIGKILL');
        // A dying process keeps its sockets until the system has cleared it away.
        await eventually(async () => !(await workersOf(node)).some((pid) => victims.includes(pid)));
        await settle();
      });
      const recover = () => replaced(scene, node, victims).then(() => scene.linger(2, 3));
      await (count > 1 ? scene.timeline.mark(node, 'workerless', recover) : recover());
    }),
});

const clock = (sign: number): Fault => ({
  run: (scene) =>
    scene.take(scene.stage.nodes, async (node) => {
      const file = String(node.settings.CLOCK_SHIFT_FILE);
      shiftClock(file, sign * scene.random.between(2, 10) * HOUR_MS);
      await scene.linger();
      // Half of them stay wrong, to the end of the run.
      if (scene.random.percent(50)) shiftClock(file, 0);
    }),
});

const ofRole = (role: string): [string, Fault][] => [
  [
    `kill-${role}`,
    { run: (scene) => scene.take(scene.stage.having(role), (node) => crash(scene, node, () => scene.linger(0, 3))) },
  ],
  [
    `pause-${role}`,
    {
      fits: (stage) => onCluster(stage) || role === 'read',
      run: (scene) =>
        scene.take(scene.stage.having(role), async (node) =>
          pause(scene, node, [node.pid as number, ...(await workersOf(node))]),
        ),
    },
  ],
];

export const PROCESS_FAULTS: Record<string, Fault> = {
  ...Object.fromEntries(allRoles.flatMap(ofRole)),
  'kill-worker': killWorkers(1),
  'kill-all-workers': killWorkers(2),

  'kill-supervisor': {
    run: (scene) =>
      scene.take(scene.stage.having('read'), (node) =>
        scene.timeline.mark(node, 'down', () => scene.timeline.mark(node, 'killed', () => node.restart('SIGKILL'))),
      ),
  },

  'pause-worker': {
    run: (scene) =>
      scene.take(scene.stage.having('read'), async (node) => {
        await pause(scene, node, [scene.random.pick(await workersOf(node))]);
        await replaced(scene, node, []);
      }),
  },

  /** The other writer takes the lease, and then there are two relays. */
  'pause-relay': {
    fits: onCluster,
    async run(scene) {
      const writers = scene.stage.having('write');
      const relayed = () =>
        Promise.all(writers.map((node) => node.metric('shortwire_relayed_events_total').catch(() => 0)));
      const before = await relayed();
      await sleep(500);
      const holders = (await relayed()).flatMap((count, index) =>
        count === before[index] ? [] : (writers[index] ?? []),
      );
      await scene.take(holders.length > 0 ? holders : writers, (node) => pause(scene, node, [node.pid as number]));
    },
  },

  restart: {
    run: (scene) =>
      scene.take(scene.stage.nodes, (node) =>
        scene.timeline.mark(node, 'down', async () => {
          const from = now();
          const { code, signal } = await node.stop();
          const span = { from, to: now() };
          // A node that cannot drain, because a server hangs, says so with status 1.
          if (code !== 0 && !(code === 1 && scene.timeline.hadOutage(span))) {
            scene.findings.add(
              'sound',
              `SIGTERM ended in ${signal ?? `status ${code}`} ${scene.timeline.describe(span)}`,
            );
          }
          await node.start();
        }),
      ),
  },

  'clock-ahead': clock(1),
  'clock-behind': clock(-1),

  rebuild: {
    async run({ stage, timeline, findings }) {
      const from = now();
      const { status, stderr } = await stage.deployment.cli(['rebuild'], { timeoutMs: 300_000 });
      const span = { from, to: now() };
      if (status !== 0 && !timeline.hadOutage(span))
        findings.add('rebuildable', `${stderr.trim()} ${timeline.describe(span)}`);
    },
  },
};
