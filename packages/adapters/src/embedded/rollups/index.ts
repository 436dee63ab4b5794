import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BufferSizes, type Rollups, type RowChanges, rollupsOn, type StatsRows } from '@shortwire/core';
import { attempt, openSqlite, whenUnlocked } from '../sqlite.ts';
import { COLUMNS, rowReader, SCHEMA, type StoredRow, toRow } from './table.ts';

const WAIT_FOR_LOCK_MS = 20_000;

/** The stats of an embedded server. Several processes may have them open at once. */
export function openSqliteRollups(dataDir: string, sizes?: BufferSizes): Rollups & { close(): void } {
  const rows = openSqliteStatsRows(join(dataDir, 'stats.db'));
  const rollups = rollupsOn(rows, sizes);
  return { ...rollups, purge: (link) => rollups.purge(link).then(rows.emptyLog), close: rows.close };
}

function openSqliteStatsRows(file: string): StatsRows & { emptyLog(): Promise<void>; close(): void } {
  // Queries have a connection of their own, so they never see half of a write.
  const reader = openSqlite(file, SCHEMA);
  const writer = openSqlite(file, SCHEMA);
  writer.pragma('busy_timeout = 0');
  writer.pragma('secure_delete = ON');

  const readCommitted = reader.transaction(rowReader(reader));
  const readLocked = rowReader(writer);
  const any = reader.prepare('SELECT 1 FROM stats LIMIT 1');
  const clear = writer.prepare('DELETE FROM stats WHERE key = ?');
  const drop = writer.prepare('DELETE FROM stats WHERE key = ? AND part = ?');
  const put = writer.prepare(
    `INSERT INTO stats (${COLUMNS}) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data`,
  );

  function apply(changes: RowChanges) {
    for (const key of changes.clear) clear.run(key);
    for (const { key, part } of changes.drop) drop.run(key, part);
    for (const { key, part, until, data } of changes.put) put.run(key, part, until, data);
  }

  const write: StatsRows['write'] = (plan) =>
    attempt(async () => {
      await whenUnlocked(writer, WAIT_FOR_LOCK_MS, () => writer.exec('BEGIN IMMEDIATE'));
      try {
        const { changes, result } = await plan(async (selectors) => readLocked(selectors));
        apply(changes);
        writer.exec('COMMIT');
        return result;
      } finally {
        if (writer.inTransaction) writer.exec('ROLLBACK');
      }
    });

  const droppable = (where: string) => {
    const select = reader.prepare<unknown[], StoredRow>(`SELECT key, part FROM stats WHERE ${where} LIMIT ?`);
    return (...values: unknown[]) => attempt(() => select.all(...values));
  };

  return {
    read: (selectors) => attempt(() => readCommitted(selectors)),
    write,
    async *scan() {
      const db = openSqlite(file, SCHEMA);
      try {
        for (const row of db.prepare<[], StoredRow>(`SELECT ${COLUMNS} FROM stats`).iterate()) yield toRow(row);
      } finally {
        db.close();
      }
    },
    between: droppable('key >= ? AND key < ?'),
    expired: droppable('until <= ?'),
    isEmpty: () => attempt(() => any.get() === undefined),
    /** The write-ahead log keeps old pages. If it stays in use, later writes will soon go over them. */
    emptyLog: () =>
      attempt(async () => {
        const busy = () => writer.inTransaction || writer.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
        for (let tries = 0; tries < 20 && busy(); tries++) await sleep(10);
      }),
    close() {
      reader.close();
      writer.close();
    },
  };
}
