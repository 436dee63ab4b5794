import cluster, { type Worker } from 'node:cluster';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Fatal, type Logger, withDeadline } from '@shortwire/core';
import { Counter, Gauge } from 'prom-client';
import type { PortHandle } from '../listening.ts';
import type { MetricsSnapshot, Order, Report, WorkerSetup } from './messages.ts';

const REPLACE_FAILED_AFTER_MS = 1000;
const PING_EVERY_MS = 1000;
/** Pings are counted, not seconds, so that a pause of the whole machine condemns no worker. */
const MOST_MISSED_PINGS = 5;

const HEAP_FLAGS = [
  // Requests and clicks die young. With V8's small default, they live through collections and are copied.
  '--min-semi-space-size=16',
  '--max-semi-space-size=32',
  // Links that leave the cache die old. By default V8 lets hundreds of megabytes of them pile up.
  '--heap-growing-percent=60',
];

const tell = (worker: Worker, order: Order, port?: PortHandle) => worker.send(order, port, () => {});

/** Keeps `count` redirect workers running. Resolves once all listen. They exit by themselves if this process dies. */
export async function superviseWorkers(count: number, setup: WorkerSetup, log: Logger) {
  cluster.setupPrimary({
    exec: fileURLToPath(new URL('redirect-worker.js', import.meta.url)),
    args: [],
    execArgv: [...process.execArgv, ...HEAP_FLAGS],
  });

  const workers = new Set<Worker>();
  /** With the pings that each has left unanswered. */
  const listening = new Map<Worker, number>();
  // Workers accept for themselves, so that new connections never wait for this process, which is busy with the API.
  // It holds their socket all the same: while the last worker is being replaced, visitors wait and are not refused.
  let port: PortHandle | undefined;
  // A dead worker's counters stay, or the sums would fall and look like a reset.
  const snapshots = new Map<Worker, MetricsSnapshot>();
  const reports = new EventEmitter().setMaxListeners(0);
  let stopping = false;
  // Ctrl-C and systemd signal the workers too, which may then end before `stop` is called.
  let signalled = false;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => {
      signalled = true;
    });
  const exits = new Counter({ name: 'shortwire_worker_exits_total', help: 'Redirect workers that ended unasked.' });
  new Gauge({
    name: 'shortwire_workers',
    help: 'Redirect workers that are listening.',
    collect() {
      this.set(listening.size);
    },
  });

  function fork(after?: Promise<void>): Promise<void> {
    const worker = cluster.fork();
    workers.add(worker);
    return new Promise((resolve, reject) => {
      worker.on('error', reject);
      worker.on('message', (report: Report, handle?: PortHandle) => {
        if (report.type === 'loaded') {
          Promise.resolve(after).then(() => stopping || tell(worker, { type: 'start', setup }, port), reject);
        } else if (report.type === 'fatal') reject(new Fatal(report.message));
        else if (report.type === 'metrics') {
          snapshots.set(worker, report.metrics);
          reports.emit(`metrics ${worker.id}`);
        } else if (workers.has(worker)) {
          port ??= handle;
          listening.set(worker, 0);
          resolve();
        }
      });
      worker.on('exit', (code, signal) => {
        workers.delete(worker);
        const counters = snapshots.get(worker)?.filter(({ type }) => String(type) !== 'gauge');
        if (counters) snapshots.set(worker, counters);
        if (!listening.delete(worker)) return reject(new Fatal('A redirect worker ended before it could listen.'));
        if (stopping || signalled) return;
        exits.inc();
        log.error({ worker: worker.process.pid, code, signal }, 'a redirect worker ended; starting another');
        replace();
      });
    });
  }

  function replace() {
    if (stopping) return;
    fork().catch((err) => {
      if (stopping) return;
      log.error({ err }, 'a redirect worker could not start');
      setTimeout(replace, REPLACE_FAILED_AFTER_MS);
    });
  }

  const first = fork();
  await Promise.all([first, ...Array.from({ length: count - 1 }, () => fork(first))]);

  // A worker that hangs would keep its visitors' connections for ever.
  setInterval(() => {
    for (const [worker, missed] of listening) {
      listening.set(worker, missed + 1);
      tell(worker, { type: 'ping' });
      if (missed !== MOST_MISSED_PINGS) continue;
      log.error({ worker: worker.process.pid }, 'a redirect worker does not answer; killing it');
      worker.process.kill('SIGKILL');
    }
  }, PING_EVERY_MS).unref();

  return {
    async ready() {
      if (listening.size === 0) throw new Error('No redirect worker is listening.');
    },

    async metrics() {
      const asked = [...listening.keys()].map((worker) => {
        tell(worker, { type: 'metrics' });
        return withDeadline(1000, 'A redirect worker', once(reports, `metrics ${worker.id}`));
      });
      await Promise.allSettled(asked);
      return [...snapshots.values()];
    },

    async stop() {
      stopping = true;
      port?.close();
      for (const worker of workers) {
        if (listening.has(worker)) tell(worker, { type: 'stop' });
        else worker.process.kill('SIGKILL');
      }
      await Promise.allSettled([...workers].map((worker) => once(worker, 'exit')));
    },
  };
}
