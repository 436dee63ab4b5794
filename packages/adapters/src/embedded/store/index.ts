import { join } from 'node:path';
import type { LinkLog, Store } from '@shortwire/core';
import { searchUpkeep } from '../../store/search/upkeep.ts';
import { openSqlite } from '../sqlite.ts';
import { refuseHalfRestored, sqliteArchive } from './archive.ts';
import { sqliteCatalogue } from './catalogue.ts';
import { sqliteChangeFeed } from './change-feed.ts';
import { checkCatalogue } from './check-catalogue.ts';
import { sqliteCounters } from './counters.ts';
import { sqliteEventStore } from './event-store.ts';
import { sqliteLinkLog } from './link-log.ts';
import { sqliteRegistry } from './registry.ts';
import { SCHEMA } from './schema.ts';
import { searchTables } from './search-tables.ts';

export const storeFile = (dataDir: string): string => join(dataDir, 'links.db');

/** The link store of an embedded server. Several processes may have it open at once. */
export function openSqliteStore(dataDir: string): Store & { log: LinkLog; close(): void } {
  const db = openSqlite(storeFile(dataDir), SCHEMA);
  refuseHalfRestored(db);
  // What a purge deletes is overwritten, and so are the copies that moving a row leaves behind.
  db.pragma('secure_delete = ON');
  // Groups of random codes dirty the same index pages again and again. A longer log copies each of them back less often.
  db.pragma('wal_autocheckpoint = 16000');
  db.pragma('cache_size = -64000');
  const search = searchTables(db);
  const events = sqliteEventStore(db, search);
  const shelves = { current: events.current, search: search.storage };
  const catalogue = sqliteCatalogue(db, shelves);
  const changes = sqliteChangeFeed(db);
  const counters = sqliteCounters(db);
  return {
    events,
    catalogue,
    changes,
    counters,
    archive: sqliteArchive(db, counters),
    readModels: {
      checkCatalogue: (differs, mend) => checkCatalogue(db, differs, mend),
      ...searchUpkeep({ ...shelves, newest: catalogue.newest }, events.events, changes),
    },
    registry: sqliteRegistry(db),
    log: sqliteLinkLog(db),
    close: () => void db.close(),
  };
}
