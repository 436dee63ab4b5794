import type { Change, ChangeFeed } from '@shortwire/core';
import { attempt, type Sqlite } from '../sqlite.ts';

export function sqliteChangeFeed(db: Sqlite): ChangeFeed {
  const head = db.prepare(`
    SELECT (SELECT coalesce(max(position), 0) FROM changes) AS position, value AS registryRevision
    FROM counters WHERE name = 'registry'`);
  const after = db.prepare<[number, number], Change>(
    'SELECT * FROM changes WHERE position > ? ORDER BY position LIMIT ?',
  );

  return {
    head: () => attempt(() => head.get() as { position: number; registryRevision: number }),
    after: (position, limit) => attempt(() => after.all(position, limit)),
  };
}
