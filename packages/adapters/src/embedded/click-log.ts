import { join } from 'node:path';
import { type Click, type Logger, repeat, type Topic } from '@shortwire/core';
import { decodeClicks, encodeClicks } from './click-batch.ts';
import { attempt, openSqlite } from './sqlite.ts';

// Clicks are numbered from 1. A batch is stored under the number of its last click.
const FORMATS = [
  `CREATE TABLE batches (last INTEGER PRIMARY KEY AUTOINCREMENT, stored_at INTEGER NOT NULL, clicks BLOB NOT NULL) STRICT;
   CREATE TABLE consumers (name TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT;`,
];

const CLICKS_PER_BATCH = 2000;
const CLICKS_PER_DELIVERY = 20_000;
const POLL_MS = 100;
const DAY_MS = 86_400_000;

export interface ClickLog extends Topic<Click> {
  /** The clicks after a position, oldest first, and the position of the last of them. The log starts at 0. */
  read(position: number, limit: number): Promise<{ clicks: Click[]; position: number }>;
  close(): void;
}

/** The embedded clicks topic: one partition, and one member to a group. */
export function openClickLog(options: { dataDir: string; clickRetentionDays: number; log: Logger }): ClickLog {
  const { log } = options;
  const db = openSqlite(join(options.dataDir, 'clicks.db'), FORMATS);
  const end = db
    .prepare<[], number>(`SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'batches'`)
    .pluck();
  const insert = db.prepare('INSERT INTO batches VALUES (?, ?, ?)');
  const batchesAfter = db.prepare<[number], { last: number; clicks: Buffer }>(
    'SELECT last, clicks FROM batches WHERE last > ? ORDER BY last',
  );
  const positionOf = db.prepare<[string], number>('SELECT position FROM consumers WHERE name = ?').pluck();
  const commit = db.prepare('REPLACE INTO consumers VALUES (?, ?)');
  // Old clicks go only once every consumer has had them.
  const expired = db
    .prepare<[number], number | null>(
      `SELECT max(last) FROM (SELECT last, stored_at FROM batches ORDER BY last LIMIT 100)
       WHERE stored_at < ? AND last <= (SELECT min(position) FROM consumers)`,
    )
    .pluck();
  const deleteThrough = db.prepare('DELETE FROM batches WHERE last <= ?');

  const append = db.transaction((batches: { count: number; bytes: Buffer }[]) => {
    let last = end.get() ?? 0;
    for (const { count, bytes } of batches) {
      last += count;
      insert.run(last, Date.now(), bytes);
    }
  });

  const read: ClickLog['read'] = (after, limit) =>
    attempt(() => {
      const clicks: Click[] = [];
      let position = after;
      for (const batch of batchesAfter.iterate(after)) {
        const unread = decodeClicks(batch.clicks).slice(position - batch.last);
        const taken = unread.slice(0, limit - clicks.length);
        clicks.push(...taken);
        position = batch.last - unread.length + taken.length;
        if (clicks.length === limit) break;
      }
      return { clicks, position };
    });

  return {
    read,
    partitions: async () => 1,

    publish: (clicks) =>
      attempt(() => {
        const batches = [];
        for (let start = 0; start < clicks.length; start += CLICKS_PER_BATCH) {
          const batch = clicks.slice(start, start + CLICKS_PER_BATCH);
          batches.push({ count: batch.length, bytes: encodeClicks(batch) });
        }
        append.immediate(batches);
      }),

    consume: (group, handle) =>
      repeat({ name: `consuming clicks as ${group}`, log, everyMs: POLL_MS }, async () => {
        const { clicks, position } = await read(positionOf.get(group) ?? 0, CLICKS_PER_DELIVERY);
        if (clicks.length > 0) {
          await handle({ partition: 0, events: clicks, lag: (end.get() ?? 0) - position });
          commit.run(group, position);
        }
        const through = expired.get(Date.now() - options.clickRetentionDays * DAY_MS);
        if (through) deleteThrough.run(through);
        return clicks.length === CLICKS_PER_DELIVERY;
      }),

    async listen(handle) {
      let seen = await attempt(() => end.get() ?? 0);
      return repeat({ name: 'listening to clicks', log, everyMs: POLL_MS }, async () => {
        const { clicks, position } = await read(seen, CLICKS_PER_BATCH);
        seen = position;
        if (clicks.length > 0) handle(clicks);
        return clicks.length === CLICKS_PER_BATCH;
      });
    },

    close: () => void db.close(),
  };
}
