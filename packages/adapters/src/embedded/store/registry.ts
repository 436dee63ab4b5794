import type { Registry } from '@shortwire/core';
import type { Statement } from 'better-sqlite3';
import { attempt, type Sqlite } from '../sqlite.ts';

export function sqliteRegistry(db: Sqlite): Registry {
  const insert = db.prepare('INSERT OR IGNORE INTO registry VALUES (?, ?, ?)');
  const remove = db.prepare('DELETE FROM registry WHERE kind = ? AND name = ?');
  const get = db.prepare<string[], string>('SELECT record FROM registry WHERE kind = ? AND name = ?').pluck();
  const list = db.prepare<string[], string>('SELECT record FROM registry WHERE kind = ? ORDER BY name').pluck();
  const revise = db.prepare(`UPDATE counters SET value = value + 1 WHERE name = 'registry'`);

  const write = db.transaction((statement: Statement, ...values: string[]) => {
    const changed = statement.run(...values).changes > 0;
    if (changed) revise.run();
    return changed;
  }).immediate;

  return {
    add: (kind, name, record) => attempt(() => write(insert, kind, name, JSON.stringify(record))),
    remove: (kind, name) => attempt(() => write(remove, kind, name)),
    get: (kind, name) =>
      attempt(() => {
        const record = get.get(kind, name);
        return record === undefined ? undefined : JSON.parse(record);
      }),
    list: (kind) => attempt(() => list.all(kind).map((record) => JSON.parse(record))),
  };
}
