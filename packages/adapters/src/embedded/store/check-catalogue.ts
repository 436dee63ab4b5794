import type { Differs, LinkKey } from '@shortwire/core';
import { type CatalogueRow, importedOffBy, type Mismatch, mismatch, report } from '../../store/catalogue-row.ts';
import { PAGE, walk } from '../../store/walk.ts';
import { attempt, type Sqlite } from '../sqlite.ts';
import { linksTable } from './links-table.ts';

/** A key, and the position of an event that may be its first. */
interface Place {
  key: LinkKey;
  position: number;
}

export async function checkCatalogue(db: Sqlite, differs: Differs, mend: boolean): Promise<void> {
  const links = linksTable(db);
  const rowOf = db.prepare<Place, CatalogueRow & { first_event: number }>(
    'SELECT first_event, owner, rank, nullif(imported, 0) AS imported, link FROM links WHERE key = @key',
  );
  const first = db
    .prepare<Place, string>('SELECT event FROM events WHERE position = @position AND key = @key AND version = 1')
    .pluck();
  const later = db
    .prepare<Place, string>('SELECT event FROM events WHERE key = @key AND version > 1 ORDER BY version DESC LIMIT 1')
    .pluck();
  const remove = db.prepare('DELETE FROM links WHERE key = @key OR first_event = @position');

  function compare(place: Place): Mismatch[] {
    const { key, position } = place;
    const firstEvent = first.get(place);
    const row = rowOf.get(place);
    const latest = later.get(place) ?? firstEvent;
    const adrift = row && firstEvent && row.first_event !== position;
    return mismatch(key, latest, adrift ? undefined : row);
  }

  const repair = db.transaction((places: Place[]) => {
    for (const place of places) {
      for (const { key, due, misled } of compare(place)) {
        remove.run({ key, position: due && place.position });
        if (due) links.put(place.position, key, due.row);
        if (misled) links.announce(key, due?.version ?? 0);
      }
    }
  });

  const check = db.transaction((places: Place[]) =>
    places.flatMap((place) => compare(place).map((found) => ({ ...found, ...place }))),
  );

  // Without its row, a key that has changed is met again at its second event.
  const named = new Set<LinkKey>();
  const isNew = ({ key, due }: Mismatch) => due?.version === 1 || (!named.has(key) && named.add(key));

  // Each key by its earliest event, and then the rows that no event led to.
  for (const sql of [
    `SELECT key, position FROM events WHERE position > ? AND (version = 1 OR NOT EXISTS (
       SELECT * FROM events AS earlier WHERE earlier.key = events.key AND earlier.version > 1 AND earlier.version < events.version
     ) AND NOT EXISTS (
       SELECT * FROM links JOIN events AS one ON one.position = first_event WHERE links.key = events.key AND one.version = 1
     )) ORDER BY position LIMIT ${PAGE}`,
    `SELECT key, first_event AS position FROM links WHERE first_event > ?
       AND NOT EXISTS (SELECT * FROM events WHERE position = first_event AND key = links.key)
       AND NOT EXISTS (SELECT * FROM events WHERE key = links.key AND version > 1)
     ORDER BY first_event LIMIT ${PAGE}`,
  ]) {
    const page = db.prepare<[number], Place>(sql);
    for await (const places of walk<Place>((last) => attempt(() => page.all(last?.position ?? -Infinity)))) {
      const found = await attempt(() => check(places));
      if (mend && found.length > 0)
        await attempt(() => repair.immediate(found.map(({ key, position }) => ({ key, position }))));
      report(differs, found.filter(isNew));
    }
  }

  const offBy = db.prepare<[], { owner: string; missing: number }>(`
    SELECT owner, sum(clicks) AS missing FROM (
      SELECT owner, imported AS clicks FROM links WHERE imported > 0 UNION ALL SELECT owner, -clicks FROM imported_clicks
    ) GROUP BY owner HAVING missing != 0`);
  for (const { owner, missing } of await attempt(() => offBy.all())) {
    if (mend) await attempt(() => links.addImported(owner, missing));
    differs(importedOffBy(owner, missing));
  }
}
