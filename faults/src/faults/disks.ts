import { appendFileSync, readdirSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '@shortwire/infra';
import { type Fault, type Scene, settle } from './fault.ts';
import { crash, workersOf } from './processes.ts';

/** Takes all the room, and goes on taking what is freed. */
async function fill(scene: Scene, folder: string) {
  const filler = join(folder, 'filler');
  const { bavail, bsize } = statfsSync(folder);
  await run('fallocate', ['--length', String(bavail * bsize - 8 * 2 ** 20), filler]);
  const block = Buffer.alloc(2 ** 20);
  const topUp = setInterval(() => {
    try {
      appendFileSync(filler, block);
    } catch {
      // It is full.
    }
  }, 20);
  await scene.linger();
  clearInterval(topUp);
  rmSync(filler);
}

const limitFiles = (pids: number[], size: string) =>
  Promise.allSettled(pids.map((pid) => run('prlimit', ['--pid', String(pid), `--fsize=${size}:`])));

function tearTails(scene: Scene, dataDir: string) {
  const journal = join(dataDir, 'journal');
  const tail = `${Date.now()}\x1f1\x1f\x1ftorn\x1fadmin\x1fhttps://example.com/\x1f127.0.0.1\x1f\x1f\x1fcurl`;
  for (const name of readdirSync(journal, { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.open'))
      appendFileSync(join(journal, name), tail.slice(0, scene.random.between(1, tail.length)));
  }
}

export const DISK_FAULTS: Record<string, Fault> = {
  'full-disk': {
    fits: (stage) => stage.hasSmallDisks,
    run: (scene) =>
      scene.take(scene.stage.having('read'), (node) =>
        scene.timeline.mark(node, 'diskFull', () => fill(scene, node.dataDir).then(settle)),
      ),
  },

  /** No file can be written at all, not even the log. */
  'failing-disk': {
    run: (scene) =>
      scene.take(scene.stage.having('read'), (node) =>
        scene.timeline.mark(node, 'diskFull', async () => {
          const pids = async () => [node.pid as number, ...(await workersOf(node))];
          await limitFiles(await pids(), '0');
          await scene.linger();
          await limitFiles(await pids(), 'unlimited');
        }),
      ),
  },

  'torn-journal': {
    run: (scene) =>
      scene.take(scene.stage.having('read'), (node) => crash(scene, node, () => tearTails(scene, node.dataDir))),
  },
};
