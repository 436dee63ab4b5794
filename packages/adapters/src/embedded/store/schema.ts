/**
 * Codes are random, so each index on one costs a page of writing per link. There is one: `links.key`. A key's first
 * event is found through its row in `links`, which has that event's position as its own.
 */
export const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, version INTEGER NOT NULL, event TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX later_events ON events (key, version) WHERE version > 1;

  CREATE TABLE claims (
    id TEXT PRIMARY KEY, key TEXT NOT NULL, version INTEGER NOT NULL, note TEXT, expires_at INTEGER
  ) STRICT;
  CREATE INDEX expiring_claims ON claims (expires_at) WHERE expires_at IS NOT NULL;

  CREATE TABLE links (
    first_event INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, owner TEXT NOT NULL, rank TEXT,
    imported INTEGER NOT NULL, link TEXT NOT NULL
  ) STRICT;
  CREATE INDEX newest ON links (rank) WHERE rank IS NOT NULL;
  CREATE INDEX newest_of_owner ON links (owner, rank) WHERE rank IS NOT NULL;
  CREATE INDEX most_imported ON links (imported) WHERE imported > 0;
  CREATE INDEX most_imported_of_owner ON links (owner, imported) WHERE imported > 0;
  CREATE TABLE imported_clicks (owner TEXT PRIMARY KEY, clicks INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE search_batches (id INTEGER PRIMARY KEY AUTOINCREMENT, weight INTEGER NOT NULL, entries TEXT NOT NULL) STRICT;
  CREATE TABLE search_blocks (id TEXT PRIMARY KEY, block TEXT NOT NULL) STRICT;
  CREATE TABLE search_pages (id TEXT PRIMARY KEY, page TEXT NOT NULL) STRICT;

  CREATE TABLE changes (position INTEGER PRIMARY KEY, key TEXT NOT NULL, version INTEGER NOT NULL) STRICT;

  CREATE TABLE installation (epoch INTEGER NOT NULL, code_key TEXT NOT NULL, visitor_key TEXT NOT NULL) STRICT;
  CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  INSERT INTO counters VALUES ('blocks', 0), ('sequence', 0), ('registry', 0);
  CREATE TABLE clicks_taken (link_id TEXT PRIMARY KEY, taken INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE registry (
    kind TEXT NOT NULL, name TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (kind, name)
  ) STRICT, WITHOUT ROWID;
  `;
