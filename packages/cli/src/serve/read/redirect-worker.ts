// A process that serves redirects and journals their clicks. Its thread ships them.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { tryLock } from '@shortwire/adapters';
import { Fatal } from '@shortwire/core';
import { createRedirectServer, JournalWriter } from '@shortwire/read';
import { Counter, Gauge, register } from 'prom-client';
import { createLogger } from '../../logger.ts';
import { openAdapters } from '../../open-adapters.ts';
import { boundConnections } from '../connection-bounds.ts';
import { closeServer, handleOf, isBehindProxy, listen, type PortHandle } from '../listening.ts';
import { journalDir, type MetricsSnapshot, type Order, type Report, type WorkerSetup } from './messages.ts';

const LAST_SHIPMENT_MS = 10_000;

const report = (message: Report, port?: PortHandle) =>
  new Promise((resolve) => process.send?.(message, port, {}, resolve));

let shipperMetrics: MetricsSnapshot = [];

// The standard process_* metrics are the supervisor's own. These two can be summed over its workers.
new Counter({
  name: 'shortwire_worker_cpu_seconds_total',
  help: 'CPU time of the redirect workers and their shippers.',
  collect() {
    const { user, system } = process.cpuUsage();
    this.reset();
    this.inc((user + system) / 1e6);
  },
});
new Gauge({
  name: 'shortwire_worker_resident_memory_bytes',
  help: 'Resident memory of the redirect workers and their shippers.',
  collect() {
    this.set(process.memoryUsage.rss());
  },
});

const stopAsked = new Promise<void>((stop) => {
  process.on('SIGTERM', stop).on('SIGINT', stop);
  process.on('message', async (order: Order, port) => {
    if (order.type === 'stop') stop();
    if (order.type === 'ping') await report({ type: 'pong' });
    if (order.type === 'start') await run(order.setup, port as PortHandle | undefined).catch(fail);
    if (order.type === 'metrics') {
      await report({ type: 'metrics', metrics: [...(await register.getMetricsAsJSON()), ...shipperMetrics] });
    }
  });
});
// An order sent while this module was loading would be lost.
void report({ type: 'loaded' });

async function run(setup: WorkerSetup, port: PortHandle | undefined) {
  const { settings } = setup;
  const log = createLogger(setup.logging);
  const adapters = await openAdapters(settings, log);
  const maxBytes = settings.journalMegabytes * 2 ** 20;
  let shipper: Worker | undefined;
  const sealed = () => shipper?.postMessage('wake');
  const journal = new JournalWriter({ dir: journalDir(settings), maxBytes, tryLock, log, sealed });
  const redirects = await createRedirectServer({
    ...settings,
    store: adapters.store(),
    cache: adapters.cluster?.cache(),
    journal,
    log,
  });
  boundConnections(redirects.server, settings.maxConnections, 2048);
  await listen(redirects.server, settings, 'redirectPort', port);
  await report({ type: 'listening' }, port ? undefined : handleOf(redirects.server));

  // An error in the thread is left to end this process: the next worker adopts the journal.
  shipper = new Worker(new URL('shipper-thread.js', import.meta.url), {
    workerData: { ...setup, source: journal.source },
  });
  shipper.on('message', (metrics: MetricsSnapshot) => {
    shipperMetrics = metrics;
  });

  await stopAsked;
  await closeServer(redirects.server, isBehindProxy(settings));
  await redirects.stop();
  await journal.close();
  shipper.postMessage('drain');
  await Promise.race([once(shipper, 'exit'), sleep(LAST_SHIPMENT_MS)]);
  await adapters.close();
  process.exit(0);
}

async function fail(error: unknown) {
  if (!(error instanceof Fatal)) throw error;
  await report({ type: 'fatal', message: error.message });
  process.exit(1);
}
