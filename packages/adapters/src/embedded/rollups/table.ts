import type { RowSelector, StatsRow } from '@shortwire/core';
import type { Sqlite } from '../sqlite.ts';

export const SCHEMA = `CREATE TABLE stats (key TEXT NOT NULL, part INTEGER NOT NULL, until INTEGER, data BLOB NOT NULL) STRICT;
   CREATE UNIQUE INDEX stats_by_key ON stats (key, part);
   CREATE INDEX stats_by_until ON stats (until) WHERE until IS NOT NULL;`;

export const COLUMNS = 'key, part, until, data';

export type StoredRow = Omit<StatsRow, 'until'> & { until: number | null };

export const toRow = ({ key, part, until, data }: StoredRow): StatsRow =>
  until === null ? { key, part, data } : { key, part, until, data };

const EVERY_PART = [0, Number.MAX_SAFE_INTEGER] as const;

export function rowReader(db: Sqlite): (selectors: readonly RowSelector[]) => StatsRow[] {
  const select = db.prepare<[string, number, number], StoredRow>(
    `SELECT ${COLUMNS} FROM stats WHERE key = ? AND part >= ? AND part < ?`,
  );
  return (selectors) => selectors.flatMap(({ key, parts = EVERY_PART }) => select.all(key, ...parts).map(toRow));
}
