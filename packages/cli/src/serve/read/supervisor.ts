import cluster, { type Worker } from 'node:cluster';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Fatal, type Logger, withDeadline } from '@shortwire/core';
import type { MetricsSnapshot, Order, Report, WorkerSetup } from './messages.ts';

const REPLACE_AFTER_MS = 100;
const REPLACE_FAILED_AFTER_MS = 1000;

// Requests and clicks die young. With V8's small default, they live through collections and are copied.
const YOUNG_HEAP = ['--min-semi-space-size=16', '--max-semi-space-size=32'];

const tell = (worker: Worker, order: Order) => worker.send(order, () => {});

/** Keeps `count` redirect workers running. Resolves once all listen. They exit by themselves if this process dies. */
export async function superviseWorkers(count: number, setup: WorkerSetup, log: Logger) {
  // Workers accept for themselves, so that new connections never wait for this process, which is busy with the API.
  cluster.schedulingPolicy = cluster.SCHED_NONE;
  cluster.setupPrimary({
    exec: fileURLToPath(new URL('redirect-worker.js', import.meta.url)),
    args: [],
    execArgv: [...process.execArgv, ...YOUNG_HEAP],
  });

  const workers = new Set<Worker>();
  const listening = new Set<Worker>();
  // A dead worker's counters stay, or the sums would fall and look like a reset.
  const snapshots = new Map<Worker, MetricsSnapshot>();
  const reports = new EventEmitter().setMaxListeners(0);
  let stopping = false;

  function fork(): Promise<void> {
    const worker = cluster.fork();
    workers.add(worker);
    return new Promise((resolve, reject) => {
      worker.on('error', reject);
      worker.on('listening', () => {
        listening.add(worker);
        resolve();
      });
      worker.on('message', (report: Report) => {
        if (report.type === 'loaded') return tell(worker, { type: 'start', setup });
        if (report.type === 'fatal') return reject(new Fatal(report.message));
        snapshots.set(worker, report.metrics);
        reports.emit(`metrics ${worker.id}`);
      });
      worker.on('exit', (code, signal) => {
        workers.delete(worker);
        const counters = snapshots.get(worker)?.filter(({ type }) => String(type) !== 'gauge');
        if (counters) snapshots.set(worker, counters);
        if (!listening.delete(worker)) return reject(new Fatal('A redirect worker ended before it could listen.'));
        if (stopping) return;
        log.error({ worker: worker.process.pid, code, signal }, 'a redirect worker ended; starting another');
        setTimeout(replace, REPLACE_AFTER_MS);
      });
    });
  }

  function replace() {
    if (stopping) return;
    fork().catch((err) => {
      log.error({ err }, 'a redirect worker could not start');
      setTimeout(replace, REPLACE_FAILED_AFTER_MS);
    });
  }

  await Promise.all(Array.from({ length: count }, fork));

  return {
    async ready() {
      if (listening.size === 0) throw new Error('No redirect worker is listening.');
    },

    async metrics() {
      const asked = [...listening].map((worker) => {
        tell(worker, { type: 'metrics' });
        return withDeadline(1000, 'A redirect worker', once(reports, `metrics ${worker.id}`));
      });
      await Promise.allSettled(asked);
      return [...snapshots.values()];
    },

    async stop() {
      stopping = true;
      for (const worker of workers) tell(worker, { type: 'stop' });
      await Promise.allSettled([...workers].map((worker) => once(worker, 'exit')));
    },
  };
}
