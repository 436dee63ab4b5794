import { type Commit, type EventStore, type Link, type LinkKey, linkKey } from '@shortwire/core';
import { rowOf } from '../../store/catalogue-row.ts';
import { decodeEvent } from '../../store/encoding.ts';
import { totalWeight } from '../../store/search/entries.ts';
import { outdatedBy } from '../../store/search/forget.ts';
import { sealer } from '../../store/search/sealer.ts';
import { erasedBy, settle, tombstonesOf, unexpired } from '../../store/settle.ts';
import { attempt, type Sqlite } from '../sqlite.ts';
import { claimsTable } from './claims-table.ts';
import { linksTable } from './links-table.ts';
import type { SearchTables } from './search-tables.ts';

export function sqliteEventStore(db: Sqlite, search: SearchTables): EventStore {
  const seal = sealer(search.storage);
  const links = linksTable(db);
  const claims = claimsTable(db);
  const insertEvent = db.prepare('INSERT INTO events (key, version, event) VALUES (?, ?, ?)');
  const deleteEvent = db.prepare('DELETE FROM events WHERE position = ?');
  const stream = db.prepare<{ key: LinkKey; after: number; limit: number }, { position: number; event: string }>(`
    SELECT position, version, event FROM events
      WHERE position = (SELECT first_event FROM links WHERE key = @key) AND version = 1 AND @after < 1
    UNION ALL
    SELECT position, version, event FROM events WHERE key = @key AND version > 1 AND version > max(@after, 1)
    ORDER BY version LIMIT @limit`);

  const history = (key: LinkKey, after: number, limit: number) =>
    stream.all({ key, after, limit }).map(({ event }) => decodeEvent(event));

  function erase(tombstone: Link) {
    for (const { position, event } of stream.all({ key: linkKey(tombstone), after: 0, limit: -1 })) {
      if (erasedBy(tombstone, decodeEvent(event))) deleteEvent.run(position);
    }
  }

  const append = db.transaction((commits: readonly Commit[]) => {
    const settled = settle(commits, { link: links.get, claim: claims.get });
    for (const { key, link, eventJson, linkJson } of settled.accepted) {
      const { version } = link;
      links.put(insertEvent.run(key, version, eventJson).lastInsertRowid, key, rowOf(link, linkJson));
      if (version > 1) links.announce(key, version);
    }
    claims.write(settled.claims);
    for (const [owner, clicks] of settled.imported) links.addImported(owner, clicks);
    search.add(settled.batches);
    const tombstones = tombstonesOf(settled.accepted);
    for (const tombstone of tombstones) erase(tombstone);
    if (tombstones.length > 0) search.forget(outdatedBy(tombstones));
    return { ...settled, purged: tombstones.length > 0 };
  });

  // Outside a transaction each read would take and release a file lock.
  const current = db.transaction((keys: readonly LinkKey[]) => keys.map(links.get));

  return {
    append: (commits) =>
      attempt(() => {
        const { results, batches, purged } = append.immediate(commits);
        // The write-ahead log still holds the pages as they were.
        if (purged) db.pragma('wal_checkpoint(TRUNCATE)');
        return seal(totalWeight(batches)).then(() => results);
      }),
    current: (keys) => attempt(() => current(keys)),
    events: (versions) =>
      attempt(() =>
        versions.map(({ key, version }) => history(key, version - 1, 1).find(({ link }) => link.version === version)),
      ),
    history: (key, afterVersion, limit) => attempt(() => history(key, afterVersion, limit)),
    claims: (ids) => attempt(() => ids.map((id) => unexpired(claims.get(id)))),
  };
}
