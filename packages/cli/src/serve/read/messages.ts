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

/** From the supervisor to a redirect worker. `start` comes with the listening socket, unless this worker is to open it. */
export type Order = { type: 'start'; setup: WorkerSetup } | { type: 'ping' | 'metrics' | 'stop' };

/** From a redirect worker to the supervisor. `listening` comes with the socket, from the worker that opened it. */
export type Report =
  | { type: 'loaded' | 'listening' | 'pong' }
  | { type: 'metrics'; metrics: MetricsSnapshot }
  | { type: 'fatal'; message: string };
