import { join } from 'node:path';
import type { register } from 'prom-client';
import type { LogOptions } from '../../logger.ts';
import type { ServerSettings } from '../../open-adapters.ts';

export const journalDir = ({ dataDir }: ServerSettings): string => join(dataDir, 'journal');

export interface WorkerSetup {
  settings: ServerSettings;
  logging: LogOptions;
}

export type MetricsSnapshot = Awaited<ReturnType<typeof register.getMetricsAsJSON>>;

/** From the supervisor to a redirect worker. */
export type Order = { type: 'start'; setup: WorkerSetup } | { type: 'metrics' } | { type: 'stop' };

/** From a redirect worker to the supervisor. */
export type Report =
  { type: 'loaded' } | { type: 'metrics'; metrics: MetricsSnapshot } | { type: 'fatal'; message: string };
