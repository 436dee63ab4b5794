import { setTimeout as sleep } from 'node:timers/promises';
import { Fatal, Problem } from '@shortwire/core';
import Database from 'better-sqlite3';

export type Sqlite = Database.Database;

/** Kept in `user_version`, which is 0 in a new file. */
const FORMAT = 1;

/**
 * Opens a database that several processes share, and that has synced each commit to disk when it returns. A new file
 * is given `schema`.
 */
export function openSqlite(file: string, schema: string): Sqlite {
  try {
    const db = new Database(file, { timeout: 5000 });
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    const format = () => db.pragma('user_version', { simple: true }) as number;
    if (format() > FORMAT) {
      throw new Fatal(`${file} has format ${format()}, from a later Shortwire. This one reads up to ${FORMAT}.`);
    }
    const create = db.transaction(() => {
      // Another process may have had the lock first.
      if (format() === 0) db.exec(schema);
      db.pragma(`user_version = ${FORMAT}`);
    });
    if (format() === 0) create.immediate();
    return db;
  } catch (error) {
    throw hasCode(error, /^SQLITE_/) ? new Fatal(`Cannot open ${file}: ${error.message}.`) : error;
  }
}

const OUTAGE = /^SQLITE_(BUSY|FULL|IOERR|CANTOPEN|READONLY)/;

/** Not `instanceof`: the native module is loaded once a process, and throws the class of whoever loaded it first. */
export const hasCode = (error: unknown, codes: RegExp): error is Error =>
  codes.test((error as { code?: string } | undefined)?.code ?? '');

/** Runs work as a port's method: a full disk or a held lock becomes the problem `unavailable`. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!hasCode(error, OUTAGE)) throw error;
    throw new Problem('unavailable', `The embedded store failed: ${error.message}.`, { cause: error });
  }
}

/** Runs work that takes the write lock, once no other process holds it. SQLite's own waiting would stall this one. */
export async function whenUnlocked<T>(db: Sqlite, patienceMs: number, work: () => T): Promise<T> {
  const usual = db.pragma('busy_timeout', { simple: true });
  for (const giveUpAt = performance.now() + patienceMs; ; await sleep(3)) {
    db.pragma('busy_timeout = 0');
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, /^SQLITE_BUSY/) || performance.now() > giveUpAt) throw error;
    } finally {
      db.pragma(`busy_timeout = ${usual}`);
    }
  }
}
