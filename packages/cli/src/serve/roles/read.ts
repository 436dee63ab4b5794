import { availableParallelism } from 'node:os';
import { Fatal } from '@shortwire/core';
import { measureJournal, openCountries } from '@shortwire/read';
import { logOptions } from '../../logger.ts';
import { includeMetrics } from '../metrics.ts';
import { journalDir } from '../read/messages.ts';
import { superviseWorkers } from '../read/supervisor.ts';
import { loginCheck } from '../readiness.ts';
import type { StartRole } from '../role.ts';

export const start: StartRole = async ({ settings, adapters, log }) => {
  try {
    if (settings.countryDatabase) openCountries(settings.countryDatabase);
  } catch (error) {
    throw new Fatal(`SHORTWIRE_COUNTRY_DATABASE is no readable .mmdb file: ${(error as Error).message}.`);
  }
  // Each worker has a shipper thread beside it, which wants a core of its own.
  const count = settings.workers ?? Math.min(8, Math.max(1, availableParallelism() >> 1));
  const workers = await superviseWorkers(count, { settings, logging: logOptions(settings) }, log);
  includeMetrics(workers.metrics);
  measureJournal(journalDir(settings));
  const { cluster } = adapters;
  if (!cluster) return workers;
  const checks = [
    workers.ready,
    loginCheck(() => adapters.store().changes.head()),
    loginCheck(() => adapters.clicks().partitions()),
    loginCheck(() => cluster.cache().position()),
  ];
  return { ready: () => Promise.all(checks.map((check) => check())), stop: workers.stop };
};
