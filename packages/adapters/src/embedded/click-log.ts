import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Click, type ClickLog, chunks, isErased, type Logger, Problem, repeat, type Topic } from '@shortwire/core';
import { decodeClicks, encodeClicks } from './click-batch.ts';
import { clickEraser, ERASED_TABLE } from './click-eraser.ts';
import { attempt, openSqlite } from './sqlite.ts';

// Clicks are numbered from 1. A batch is stored under the number of its last click.
const SCHEMA = `CREATE TABLE batches (last INTEGER PRIMARY KEY AUTOINCREMENT, stored_at INTEGER NOT NULL, clicks BLOB NOT NULL) STRICT;
   CREATE TABLE consumers (name TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT;
   ${ERASED_TABLE}`;

const CLICKS_PER_BATCH = 2000;
const CLICKS_PER_DELIVERY = 20_000;
const POLL_MS = 250;
const ERASE_WAIT_MS = 1000;
const DAY_MS = 86_400_000;

interface EmbeddedClicks extends Topic<Click>, ClickLog {
  /** Nobody reads the link's clicks from now on. They leave a small log before this resolves, and a large one soon after. */
  erase(linkId: string): Promise<void>;
  close(): void;
}

/** The embedded clicks topic: one partition, and one member to a group. */
export function openClickLog(options: { dataDir: string; clickRetentionDays: number; log: Logger }): EmbeddedClicks {
  const { log } = options;
  const db = openSqlite(join(options.dataDir, 'clicks.db'), SCHEMA);
  db.pragma('secure_delete = ON');
  const eraser = clickEraser(db);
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

  const encode = (clicks: readonly Click[]) =>
    chunks(eraser.censor(clicks), CLICKS_PER_BATCH).map((batch) => ({
      count: batch.length,
      bytes: encodeClicks(batch),
    }));

  // Encoding comes before the lock is taken, and again under it only if a link has been erased meanwhile.
  const append = db.transaction((clicks: readonly Click[], encoded: ReturnType<typeof encode>) => {
    let last = end.get() ?? 0;
    for (const { count, bytes } of eraser.refresh() ? encode(clicks) : encoded) {
      last += count;
      insert.run(last, Date.now(), bytes);
    }
  });

  /** The clicks after a position, and the position of the last of them. */
  const read = (after: number, limit: number) =>
    attempt(() => {
      eraser.refresh();
      const clicks: Click[] = [];
      let position = after;
      for (const batch of batchesAfter.iterate(after)) {
        const unread = decodeClicks(batch.clicks).slice(position - batch.last);
        const taken = unread.slice(0, limit - clicks.length);
        clicks.push(...taken);
        position = batch.last - unread.length + taken.length;
        if (clicks.length === limit) break;
      }
      return { clicks: eraser.censor(clicks), position };
    });

  return {
    async read(cursor, limit) {
      const { clicks, position } = await read(cursor, limit);
      return clicks.map((event, index) => ({ cursor: position - clicks.length + index + 1, event }));
    },

    partitions: async () => 1,

    publish: (clicks) => attempt(() => append.immediate(clicks, encode(clicks))),

    erase: (linkId) =>
      attempt(async () => {
        eraser.add(linkId);
        const stopAt = performance.now() + ERASE_WAIT_MS;
        while (eraser.sweep() && performance.now() < stopAt) await setImmediate();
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
        return eraser.sweep() || clicks.length === CLICKS_PER_DELIVERY;
      }),

    async replay(handle) {
      const last = await attempt(() => end.get() ?? 0);
      for (let after = 0; after < last; ) {
        const { clicks, position } = await read(after, CLICKS_PER_DELIVERY);
        if (after > 0 && position - after !== (clicks.length || -1)) {
          throw new Problem('unavailable', 'Old clicks expired while they were being read. Try again.');
        }
        if (clicks.length === 0) return;
        await handle({ partition: 0, events: clicks, lag: Math.max(0, last - position) });
        after = position;
      }
    },

    async listen(handle) {
      let seen = await attempt(() => end.get() ?? 0);
      return repeat({ name: 'listening to clicks', log, everyMs: POLL_MS }, async () => {
        const { clicks, position } = await read(seen, CLICKS_PER_BATCH);
        seen = position;
        if (clicks.length > 0) handle(clicks.filter((click) => !isErased(click)));
        return clicks.length === CLICKS_PER_BATCH;
      });
    },

    close: () => void db.close(),
  };
}
