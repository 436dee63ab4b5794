import type { Catalogue } from './catalogue.ts';
import type { ChangeFeed } from './change-feed.ts';
import type { Counters } from './counters.ts';
import type { EventStore } from './event-store.ts';
import type { Registry } from './registry.ts';
import type { Archive, ReadModels } from './upkeep.ts';

/** The ports that share one database, and so one transaction. */
export interface Store {
  events: EventStore;
  catalogue: Catalogue;
  changes: ChangeFeed;
  counters: Counters;
  registry: Registry;
  archive: Archive;
  readModels: ReadModels;
}
