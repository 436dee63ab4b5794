import type { LinkLog } from '@shortwire/core';
import { decodeEvent } from '../../store/encoding.ts';
import { attempt, type Sqlite } from '../sqlite.ts';

export function sqliteLinkLog(db: Sqlite): LinkLog {
  const after = db.prepare<[number, number], { position: number; event: string }>(
    'SELECT position, event FROM events WHERE position > ? ORDER BY position LIMIT ?',
  );
  return {
    read: (cursor, limit) =>
      attempt(() => after.all(cursor, limit).map((row) => ({ cursor: row.position, event: decodeEvent(row.event) }))),
  };
}
