// Enriches and publishes a redirect worker's clicks, away from the thread that answers requests.
import { parentPort, workerData } from 'node:worker_threads';
import { tryLock } from '@shortwire/adapters';
import { startShipper } from '@shortwire/read/shipper';
import { register } from 'prom-client';
import { createLogger } from '../../logger.ts';
import { openAdapters } from '../../open-adapters.ts';
import { journalDir, type WorkerSetup } from './messages.ts';

const { settings, logging, source } = workerData as WorkerSetup & { source: string };
const log = createLogger(logging);
const adapters = await openAdapters(settings, log);

const shipper = startShipper({
  ...settings,
  dir: journalDir(settings),
  source,
  tryLock,
  counters: adapters.store().counters,
  clicks: adapters.clicks(),
  log,
  shipped: async () => parentPort?.postMessage(await register.getMetricsAsJSON()),
});

parentPort?.on('message', async (order: 'wake' | 'drain') => {
  if (order === 'wake') return shipper.wake();
  await shipper.drain();
  await adapters.close();
  process.exit(0);
});
