import { join } from 'node:path';
import type { PipelineReports } from '@shortwire/core';
import { attempt, openSqlite } from './sqlite.ts';

const SCHEMA = 'CREATE TABLE reports (process TEXT PRIMARY KEY, report TEXT NOT NULL, until INTEGER NOT NULL) STRICT';

/** In a file of their own, so that a report never waits for a link's commit, nor for the disk. */
export function openPipelineReports(dataDir: string): PipelineReports & { close(): void } {
  const db = openSqlite(join(dataDir, 'pipeline.db'), SCHEMA);
  db.pragma('synchronous = NORMAL');
  const put = db.prepare('REPLACE INTO reports VALUES (?, ?, ?)');
  const sweep = db.prepare('DELETE FROM reports WHERE until <= ?');
  const list = db.prepare<[number], string>('SELECT report FROM reports WHERE until > ?').pluck();
  return {
    put: (processId, report, keepMs) =>
      attempt(() => {
        put.run(processId, JSON.stringify(report), Date.now() + keepMs);
        sweep.run(Date.now());
      }),
    list: () => attempt(() => list.all(Date.now()).map((report) => JSON.parse(report))),
    close: () => void db.close(),
  };
}
