import type { Link, LinkKey } from '@shortwire/core';
import type { CatalogueRow } from '../../store/catalogue-row.ts';
import { decodeLink } from '../../store/encoding.ts';
import type { Sqlite } from '../sqlite.ts';

/** The latest state of each key, and what is written along with it. */
export function linksTable(db: Sqlite) {
  const get = db.prepare<[LinkKey], string>('SELECT link FROM links WHERE key = ?').pluck();
  const put = db.prepare(`
    INSERT INTO links VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
    SET owner = excluded.owner, rank = excluded.rank, imported = excluded.imported, link = excluded.link`);
  const announce = db.prepare('INSERT INTO changes (key, version) VALUES (?, ?)');
  const addImported = db.prepare(
    'INSERT INTO imported_clicks VALUES (?, ?) ON CONFLICT DO UPDATE SET clicks = clicks + excluded.clicks',
  );

  return {
    get(key: LinkKey): Link | undefined {
      const json = get.get(key);
      return json === undefined ? undefined : decodeLink(json);
    },
    /** `position` is that of the link's event. It is kept if the key is new. */
    put(position: number | bigint, key: LinkKey, { owner, rank, imported = 0, link }: CatalogueRow) {
      put.run(position, key, owner, rank, imported, link);
    },
    /** Adds to the change feed. */
    announce: (key: LinkKey, version: number) => void announce.run(key, version),
    addImported: (owner: string, clicks: number) => void addImported.run(owner, clicks),
  };
}
