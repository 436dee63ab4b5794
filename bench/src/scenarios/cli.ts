// `shortwire shorten URL` from start to finish, beside a Node that does nothing.
import { spawnSync } from 'node:child_process';
import type { Scenario } from '../bench.ts';
import { printTable, whole } from '../report.ts';
import { destination } from '../traffic.ts';

const RUNS = 31;
const TARGET_MS = 200;

async function time(run: (index: number) => unknown): Promise<{ median: number; slowest: number }> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const started = performance.now();
    await run(times.length);
    times.push(performance.now() - started);
  }
  return { median: times.sort((a, b) => a - b)[RUNS >> 1] as number, slowest: Math.max(...times) };
}

const scenario: Scenario = async (bench) => {
  const deployment = await bench.deployment('embedded');
  await deployment.start();
  const bare = await time(() => spawnSync(process.execPath, ['--eval', '']));
  const shorten = await time(async (index) => {
    const { status, stdout, stderr } = await deployment.cli(['shorten', destination(index)]);
    if (status !== 0 || !/^http:\S+\n$/.test(stdout)) throw new Error(`shorten failed: ${stderr}`);
  });
  const verdict = shorten.median < TARGET_MS ? 'met' : 'MISSED';
  printTable([
    ['Command', 'Median ms', 'Slowest ms', 'Target', 'Verdict'],
    ['node, doing nothing', whole(bare.median), whole(bare.slowest), '', ''],
    ['shortwire shorten URL', whole(shorten.median), whole(shorten.slowest), `${TARGET_MS}`, verdict],
  ]);
};

export default scenario;
