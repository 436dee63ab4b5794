import type { TryLock } from '@shortwire/core';
import Database from 'better-sqlite3';
import { hasCode } from './sqlite.ts';

/** Node has no file locks of its own. SQLite's work on every system, and end with the process. */
export const tryLock: TryLock = (file) => {
  const db = new Database(file, { timeout: 0 });
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return { release: () => void db.close() };
  } catch (error) {
    db.close();
    if (hasCode(error, /^SQLITE_BUSY/)) return undefined;
    throw error;
  }
};
