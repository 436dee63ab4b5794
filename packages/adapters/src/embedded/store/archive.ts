import { type Archive, type ClicksTaken, type Counters, Fatal, type Numbering } from '@shortwire/core';
import { decodeEvent } from '../../store/encoding.ts';
import { PAGE, walk } from '../../store/walk.ts';
import { attempt, type Sqlite } from '../sqlite.ts';
import { type ClaimRow, toClaim } from './claims-table.ts';

export function refuseHalfRestored(db: Sqlite): void {
  if (!db.prepare(`SELECT * FROM counters WHERE name = 'restoring'`).get()) return;
  db.close();
  throw new Fatal(
    `A restore into ${db.name} has not finished. If it was cut short, empty that folder and restore again.`,
  );
}

export function sqliteArchive(db: Sqlite, counters: Counters): Archive {
  const all = <Row>(sql: string, ...values: unknown[]) => attempt(() => db.prepare<unknown[], Row>(sql).all(...values));
  const counter = (name: string) => db.prepare('SELECT value FROM counters WHERE name = ?').pluck().get(name) as number;

  const beginRestore = db.transaction(({ installation, blocks, sequence }: Numbering) => {
    db.exec('DELETE FROM installation');
    db.prepare('INSERT INTO installation VALUES (@epoch, @codeKey, @visitorKey)').run(installation);
    db.prepare(`REPLACE INTO counters VALUES ('blocks', ?), ('sequence', ?), ('restoring', 1)`).run(blocks, sequence);
  });
  const loadClicksTaken = db.transaction((rows: readonly ClicksTaken[]) => {
    const put = db.prepare('REPLACE INTO clicks_taken VALUES (@linkId, @taken)');
    for (const row of rows) put.run(row);
  });

  return {
    async *events() {
      const end = await attempt(() => db.prepare('SELECT max(position) FROM events').pluck().get());
      const sql = `SELECT position, event FROM events WHERE position > ? AND position <= ? ORDER BY position LIMIT ${PAGE}`;
      for await (const rows of walk<{ position: number; event: string }>((last) =>
        all(sql, last?.position ?? 0, end),
      )) {
        yield rows.map(({ event }) => decodeEvent(event));
      }
    },
    async *claims() {
      const sql = `SELECT * FROM claims WHERE id > ? ORDER BY id LIMIT ${PAGE}`;
      for await (const rows of walk<ClaimRow>((last) => all(sql, last?.id ?? ''))) yield rows.map(toClaim);
    },
    clicksTaken() {
      const sql = `SELECT link_id AS linkId, taken FROM clicks_taken WHERE link_id > ? ORDER BY link_id LIMIT ${PAGE}`;
      return walk<ClicksTaken>((last) => all(sql, last?.linkId ?? ''));
    },
    async numbering() {
      const installation = await counters.installation();
      return attempt(() => ({ installation, blocks: counter('blocks'), sequence: counter('sequence') }));
    },
    isEmpty: async () => (await all('SELECT 1 FROM events UNION ALL SELECT 1 FROM registry LIMIT 1')).length === 0,
    beginRestore: (numbering) => attempt(() => beginRestore.immediate(numbering)),
    loadClicksTaken: (rows) => attempt(() => loadClicksTaken.immediate(rows)),
    endRestore: () => attempt(() => void db.exec(`DELETE FROM counters WHERE name = 'restoring'`)),
  };
}
