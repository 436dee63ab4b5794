import type {
  Click,
  ClickLog,
  LinkEvent,
  LinkLog,
  Outbox,
  PipelineReports,
  RedirectCache,
  Rollups,
  Store,
  Topic,
} from '@shortwire/core';

export { tryLock } from './embedded/file-lock.ts';

/** One deployment's ports. Each opens or connects when it is first used, so a process touches only what its roles need. */
export interface Adapters {
  /** Whether the store has ever been opened. Asking makes nothing. */
  isInstalled(): Promise<boolean>;
  store(): Store;
  clicks(): Topic<Click>;
  rollups(): Rollups;
  pipelineReports(): PipelineReports;
  /** Embedded only: both topics, to read from a cursor. */
  logs?(): { clicks: ClickLog; links: LinkLog };
  /** Embedded, the store is its own links topic and its own redirect read model, so nothing is relayed or projected. */
  cluster?: {
    outbox(): Outbox;
    links(): Topic<LinkEvent>;
    cache(): RedirectCache;
  };
  close(): Promise<void>;
}
