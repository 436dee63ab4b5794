import { join } from 'node:path';
import type { LinkLog, Store } from '@shortwire/core';
import { openSqlite } from '../sqlite.ts';
import { sqliteCatalogue } from './catalogue.ts';
import { sqliteChangeFeed } from './change-feed.ts';
import { sqliteCounters } from './counters.ts';
import { sqliteEventStore } from './event-store.ts';
import { sqliteLinkLog } from './link-log.ts';
import { sqliteRegistry } from './registry.ts';
import { FORMATS } from './schema.ts';
import { searchTables } from './search-tables.ts';

/** The link store of an embedded server. Several processes may have it open at once. */
export function openSqliteStore(dataDir: string): Store & { log: LinkLog; close(): void } {
  const db = openSqlite(join(dataDir, 'links.db'), FORMATS);
  // What a purge deletes is overwritten, and so are the copies that moving a row leaves behind.
  db.pragma('secure_delete = ON');
  // Groups of random codes dirty the same index pages again and again. A longer log copies each of them back less often.
  db.pragma('wal_autocheckpoint = 16000');
  db.pragma('cache_size = -64000');
  const search = searchTables(db);
  const events = sqliteEventStore(db, search);
  return {
    events,
    catalogue: sqliteCatalogue(db, { current: events.current, search: search.storage }),
    changes: sqliteChangeFeed(db),
    counters: sqliteCounters(db),
    registry: sqliteRegistry(db),
    log: sqliteLinkLog(db),
    close: () => void db.close(),
  };
}
