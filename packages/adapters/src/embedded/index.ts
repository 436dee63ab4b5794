import { existsSync } from 'node:fs';
import type { Logger } from '@shortwire/core';
import type { Adapters } from '../index.ts';
import { resources } from '../resources.ts';
import { openClickLog } from './click-log.ts';
import { openPipelineReports } from './pipeline-reports.ts';
import { openSqliteRollups } from './rollups/index.ts';
import { openSqliteStore, storeFile } from './store/index.ts';

export { openSqliteStore };

export interface EmbeddedOptions {
  dataDir: string;
  clickRetentionDays: number;
  log: Logger;
}

export function embeddedAdapters(options: EmbeddedOptions): Adapters {
  const { lazy, close } = resources();
  const store = lazy(() => openSqliteStore(options.dataDir));
  const clicks = lazy(() => openClickLog(options));
  const stats = lazy(() => openSqliteRollups(options.dataDir));
  return {
    isInstalled: async () => existsSync(storeFile(options.dataDir)),
    store,
    clicks,
    rollups: () => ({
      ...stats(),
      async purge(link) {
        await stats().purge(link);
        await clicks().erase(link.id);
      },
    }),
    pipelineReports: lazy(() => openPipelineReports(options.dataDir)),
    logs: () => ({ clicks: clicks(), links: store().log }),
    close,
  };
}
