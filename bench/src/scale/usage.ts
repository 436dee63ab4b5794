// What a server and its workers take, as Linux counts it.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ManagedProcess, run } from '@shortwire/infra';

const TICKS_A_SECOND = 100;

async function family({ pid }: ManagedProcess): Promise<string[]> {
  const { stdout } = await run('ps', ['-o', 'pid=', '--pid', String(pid), '--ppid', String(pid)]);
  return stdout.trim().split(/\s+/);
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Resident megabytes: `VmRSS` now, or `VmHWM` at the peak. */
export async function memoryOf(server: ManagedProcess, field: 'VmRSS' | 'VmHWM' = 'VmRSS') {
  const each = (await family(server)).map((pid) => {
    const [, kilobytes] = readFileSync(`/proc/${pid}/status`, 'utf8').split(`${field}:`);
    return Number.parseInt(kilobytes ?? '', 10) / 1024;
  });
  return { total: sum(each), largest: Math.max(...each) };
}

/** The percentage of one core that it uses over the next seconds. */
export async function cpuOver(server: ManagedProcess, seconds: number): Promise<number> {
  const pids = await family(server);
  const fieldsOf = (pid: string) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  const ticks = () => sum(pids.flatMap((pid) => fieldsOf(pid).slice(11, 13).map(Number)));
  const before = ticks();
  await sleep(seconds * 1000);
  return (100 * (ticks() - before)) / TICKS_A_SECOND / seconds;
}
