import type { Logger } from '@shortwire/core';
import type { Adapters } from '../index.ts';
import { resources } from '../resources.ts';
import { openClickLog } from './click-log.ts';
import { openSqliteStore } from './store/index.ts';

export interface EmbeddedOptions {
  dataDir: string;
  clickRetentionDays: number;
  log: Logger;
}

export function embeddedAdapters(options: EmbeddedOptions): Adapters {
  const { lazy, close } = resources();
  return {
    store: lazy(() => openSqliteStore(options.dataDir)),
    clicks: lazy(() => openClickLog(options)),
    close,
  };
}
