import { renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Click, type Counters, type Logger, once, repeat, type Topic, type TryLock } from '@shortwire/core';
import { Counter } from 'prom-client';
import { readSegment } from '../journal/reader.ts';
import { parseRecord } from '../journal/record.ts';
import { lockFile, type Segment, segmentFile, segmentsIn, sourcesIn } from '../journal/segments.ts';
import { type EnrichOptions, enricher } from './enrich.ts';

export interface ShipperOptions extends EnrichOptions {
  dir: string;
  /** Of the worker that it ships for. */
  source: string;
  tryLock: TryLock;
  counters: Counters;
  clicks: Topic<Click>;
  log: Logger;
  shipped(): unknown;
}

const POLL_MS = 100;
const ADOPT_EVERY_MS = 1000;

const records = new Counter({
  name: 'shortwire_shipped_clicks_total',
  help: 'Journal records that were put on the clicks topic, or found damaged.',
  labelNames: ['outcome'],
});

/**
 * Ships a worker's journal, and those of dead workers. A source's segments go one at a time and in order, and each is
 * deleted once acknowledged. After any failure the whole segment goes again, under the same sequence numbers.
 */
export function startShipper(options: ShipperOptions): { wake(): void; drain(): Promise<void> } {
  const { dir, clicks, log } = options;
  const prepare = once(async () => enricher(options, (await options.counters.installation()).visitorKey));
  let adoptAt = 0;

  async function ship(source: string, segment: Segment) {
    const enrich = await prepare();
    // A click sent again must reach the same partition, or it would count twice: the name records their number.
    const partitions = Number(segment.state.slice(1)) || (await clicks.partitions());
    const file = segmentFile(dirname(segment.file), segment.firstSequence, `p${partitions}`);
    renameSync(segment.file, file);

    const name = `/shortwire/read/${source}`;
    let sequence = segment.firstSequence;
    let shipped = 0;
    for (const lines of readSegment(file)) {
      const events: Click[] = [];
      for (const line of lines) {
        const record = parseRecord(line);
        if (record) events.push(enrich(record, name, sequence));
        sequence++;
      }
      await clicks.publish(events, partitions);
      shipped += events.length;
    }
    rmSync(file);

    const damaged = sequence - segment.firstSequence - shipped;
    if (damaged > 0) log.error({ file, damaged }, 'CLICKS WERE LOST: journal records were damaged');
    records.inc({ outcome: 'shipped' }, shipped);
    records.inc({ outcome: 'damaged' }, damaged);
    await options.shipped();
  }

  /** Ships the oldest segment of a source that nobody holds, or removes its folder. Resolves to whether it shipped. */
  async function adopt(source: string): Promise<boolean> {
    const folder = join(dir, source);
    const lock = lockIfThere(folder);
    if (!lock) return false;
    try {
      const [oldest] = segmentsIn(folder);
      if (oldest) await ship(source, oldest);
      else rmSync(folder, { recursive: true, force: true });
      return oldest !== undefined;
    } finally {
      lock.release();
    }
  }

  function lockIfThere(folder: string) {
    try {
      return options.tryLock(lockFile(folder));
    } catch (error) {
      // Another shipper has just removed it.
      if (sourcesIn(dir).some((source) => join(dir, source) === folder)) throw error;
      return undefined;
    }
  }

  async function step(): Promise<boolean> {
    const [oldest, next] = segmentsIn(join(dir, options.source));
    const isComplete = oldest !== undefined && (oldest.state !== 'open' || next !== undefined);
    if (isComplete) await ship(options.source, oldest);
    if (performance.now() < adoptAt) return isComplete;
    let adopted = false;
    for (const source of sourcesIn(dir)) if (source !== options.source && (await adopt(source))) adopted = true;
    if (!adopted) adoptAt = performance.now() + ADOPT_EVERY_MS;
    return isComplete || adopted;
  }

  const task = repeat({ name: 'shipping clicks', log, everyMs: POLL_MS, idleMs: ADOPT_EVERY_MS }, async () => {
    // Learnt ahead of the first click, so that shipping goes on through an outage of the store.
    await Promise.all([prepare(), clicks.partitions()]);
    return step();
  });

  return {
    wake: task.wake,

    /** Call it once the journal is closed. What cannot be shipped now waits for the next start. */
    async drain() {
      await task.stop();
      try {
        while (await adopt(options.source));
      } catch (err) {
        log.warn({ err }, 'clicks are left in the journal, to be shipped at the next start');
      }
    },
  };
}
