import type { Click } from '@shortwire/core';
import { decodeClicks, encodeClicks, mentions } from './click-batch.ts';
import type { Sqlite } from './sqlite.ts';

/** `swept` is the position up to which the link's clicks are gone, and null once they all are. */
export const ERASED_TABLE = `CREATE TABLE erased (link_id TEXT NOT NULL UNIQUE, swept INTEGER) STRICT;
  CREATE INDEX erased_to_sweep ON erased (swept) WHERE swept IS NOT NULL;`;

/** The API waits for each step. */
const SWEEP_MS = 4;

/** An erased click keeps its place, so that positions and marks still hold. */
const blank = ({ source, sequence }: Click): Click => ({
  source,
  sequence,
  time: 0,
  linkId: '',
  domain: '',
  code: '',
  owner: '',
  url: '',
  referrer: null,
  userAgent: null,
  browser: null,
  os: null,
  device: null,
  country: null,
  bot: false,
  visitor: null,
});

/** Takes purged links' clicks out of the log: at once for its readers and writers, and from the disk step by step. */
export function clickEraser(db: Sqlite) {
  const ids = new Set<string>();
  const add = db.prepare('INSERT OR IGNORE INTO erased VALUES (?, 0)');
  const newer = db.prepare<[number], string>('SELECT link_id FROM erased WHERE rowid > ?').pluck();
  const waiting = db.prepare<[], { id: string; swept: number }>(
    'SELECT link_id AS id, swept FROM erased WHERE swept IS NOT NULL ORDER BY swept LIMIT 1000',
  );
  const advance = db.prepare('UPDATE erased SET swept = ? WHERE link_id = ?');
  const next = db.prepare<[number], { last: number; clicks: Buffer }>(
    'SELECT last, clicks FROM batches WHERE last > ? ORDER BY last LIMIT 1',
  );
  const rewrite = db.prepare('UPDATE batches SET clicks = ? WHERE last = ?');

  /** Returns whether another link has been erased since the last call. */
  function refresh(): boolean {
    const added = newer.all(ids.size);
    for (const id of added) ids.add(id);
    return added.length > 0;
  }

  const censor = (clicks: readonly Click[]) => clicks.map((click) => (ids.has(click.linkId) ? blank(click) : click));

  const sweep = db.transaction(() => {
    refresh();
    const links = waiting.all();
    const wanted = links.map(({ id }) => id);
    let position: number | null = links[0]?.swept ?? null;
    for (const stopAt = performance.now() + SWEEP_MS; position !== null && performance.now() < stopAt; ) {
      const batch = next.get(position);
      position = batch?.last ?? null;
      if (batch && mentions(batch.clicks, wanted)) {
        rewrite.run(encodeClicks(censor(decodeClicks(batch.clicks))), position);
      }
    }
    for (const { id, swept } of links) advance.run(position === null ? null : Math.max(position, swept), id);
  });

  return {
    refresh,
    censor,
    add: (linkId: string) => void add.run(linkId),
    /** Works for a moment, and returns whether more is left. */
    sweep(): boolean {
      if (!waiting.get()) return false;
      sweep.immediate();
      if (waiting.get()) return true;
      // The write-ahead log still has the old pages.
      db.pragma('wal_checkpoint(TRUNCATE)');
      return false;
    },
  };
}
