import type { Link, LinkKey } from '@shortwire/core';
import { decodeLink, rankOf } from '../../store/encoding.ts';
import { importedClicks } from '../../store/settle.ts';
import type { Sqlite } from '../sqlite.ts';

/** The latest state of each key. */
export function linksTable(db: Sqlite) {
  const get = db.prepare<[LinkKey], string>('SELECT link FROM links WHERE key = ?').pluck();
  const put = db.prepare(`
    INSERT INTO links VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
    SET owner = excluded.owner, rank = excluded.rank, imported = excluded.imported, link = excluded.link`);

  return {
    get(key: LinkKey): Link | undefined {
      const json = get.get(key);
      return json === undefined ? undefined : decodeLink(json);
    },
    /** `position` is that of the link's event. It is kept if the key is new. */
    put(position: number | bigint, key: LinkKey, link: Link, json: string) {
      put.run(position, key, link.owner, link.deleted ? null : rankOf(link), importedClicks(link), json);
    },
  };
}
