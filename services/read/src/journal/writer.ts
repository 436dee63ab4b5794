import { closeSync, fdatasync, fsync, mkdirSync, openSync, renameSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Logger, type Repeating, repeat, type TryLock } from '@shortwire/core';
import { v7 as uuid } from 'uuid';
import { journalled } from '../metrics.ts';
import { backlogBytes } from './backlog.ts';
import { SEGMENT_HEADER } from './record.ts';
import { lockFile, segmentFile, segmentsIn } from './segments.ts';

export interface JournalOptions {
  dir: string;
  /** For the whole node. Past it, redirects go on and their clicks are lost. */
  maxBytes: number;
  tryLock: TryLock;
  log: Logger;
  /** A segment is ready to be shipped. */
  sealed(): void;
}

/** What a power cut can lose, and how long a click waits to be handed to the shipper. */
const SYNC_MS = 200;
const IDLE_MS = 5000;
const SEGMENT_BYTES = 2 * 2 ** 20;
const MEASURE_EVERY_BYTES = 2 ** 20;
const COMPLAIN_EVERY_MS = 10_000;

/** Journal, then answer: the clicks of one turn of the event loop go to the file in one write, before their responses. */
export class JournalWriter {
  readonly source = uuid();
  readonly #folder: string;
  readonly #syncing: Repeating;
  #lock: ReturnType<TryLock>;
  #segment: { fd: number; firstSequence: number; bytes: number; syncedBytes: number } | undefined;
  /** Files that have been sealed, and are yet to be synced and closed. */
  #sealed: number[] = [];
  #nextSequence = 1;
  #records = '';
  #waiting: { end(): void }[] = [];
  #isFull = false;
  #unmeasuredBytes = MEASURE_EVERY_BYTES;
  #complainedAt = -Infinity;

  constructor(readonly options: JournalOptions) {
    this.#folder = join(options.dir, this.source);
    this.#syncing = repeat(
      { name: 'syncing the click journal', log: options.log, everyMs: SYNC_MS, idleMs: IDLE_MS },
      () => this.#tick(),
    );
  }

  append(record: string, response: { end(): void }): void {
    this.#records += record;
    if (this.#waiting.push(response) === 1) setImmediate(this.#flush);
  }

  /** Seals what is written, and leaves the folder to be adopted. */
  async close(): Promise<void> {
    await this.#syncing.stop();
    this.#flush();
    this.#seal();
    await this.#sync();
    this.#lock?.release();
  }

  readonly #flush = () => {
    const responses = this.#waiting;
    const records = this.#records;
    this.#waiting = [];
    this.#records = '';
    if (responses.length > 0) this.#write(records, responses.length);
    for (const response of responses) response.end();
  };

  #write(records: string, count: number) {
    let written = 0;
    try {
      if (this.#isFull) throw new Error('The journal has reached SHORTWIRE_JOURNAL_MEGABYTES');
      const segment = this.#segment ?? this.#open();
      while (written < records.length) written += writeSync(segment.fd, records.slice(written), null, 'latin1');
      segment.bytes += written;
      journalled.written += count;
      if (segment.bytes >= SEGMENT_BYTES) this.#seal();
    } catch (err) {
      const kept = records.slice(0, written).split('\n').length - 1;
      journalled.written += kept;
      journalled.lost += count - kept;
      // A record's number is its place in its segment, and the last line may be torn: nothing more goes into this one.
      this.#seal();
      if (performance.now() - this.#complainedAt > COMPLAIN_EVERY_MS) {
        this.#complainedAt = performance.now();
        this.options.log.error({ err, lost: journalled.lost }, 'CLICKS ARE BEING LOST: the journal cannot be written');
      }
    }
    this.#unmeasuredBytes += written;
    this.#nextSequence += count;
    this.#syncing.wake();
  }

  #open() {
    if (!this.#lock) {
      // Locked before it gets its name, or a shipper could take it for a dead worker's.
      const draft = `${this.#folder}.new`;
      mkdirSync(draft, { recursive: true, mode: 0o700 });
      const lock = this.options.tryLock(lockFile(draft));
      renameSync(draft, this.#folder);
      this.#lock = lock;
    }
    const firstSequence = this.#nextSequence;
    const file = segmentFile(this.#folder, firstSequence, 'open');
    const fd = openSync(file, 'ax', 0o600);
    try {
      if (writeSync(fd, SEGMENT_HEADER) < SEGMENT_HEADER.length) throw new Error('The disk is full');
    } catch (error) {
      closeSync(fd);
      rmSync(file);
      throw error;
    }
    this.#segment = { fd, firstSequence, bytes: 0, syncedBytes: 0 };
    return this.#segment;
  }

  #seal() {
    if (!this.#segment) return;
    const { fd, firstSequence } = this.#segment;
    this.#segment = undefined;
    this.#sealed.push(fd);
    try {
      renameSync(segmentFile(this.#folder, firstSequence, 'open'), segmentFile(this.#folder, firstSequence, 'sealed'));
      this.options.sealed();
    } catch (err) {
      this.options.log.warn({ err }, 'a journal segment could not be sealed; it is shipped once another follows it');
    }
  }

  async #tick() {
    // While the shipper is behind, the segment grows instead: an outage leaves few large files, not many small ones.
    if (this.#segment && segmentsIn(this.#folder).length === 1) this.#seal();
    await this.#sync();
    if (this.#isFull || this.#unmeasuredBytes >= MEASURE_EVERY_BYTES) {
      this.#unmeasuredBytes = 0;
      this.#isFull = (await backlogBytes(this.options.dir)) >= this.options.maxBytes;
    }
    if (this.#segment || this.#isFull) this.#syncing.wake();
  }

  async #sync() {
    const sealed = this.#sealed.splice(0);
    const open = this.#segment && this.#segment.bytes > this.#segment.syncedBytes ? this.#segment : undefined;
    if (!open && sealed.length === 0) return;
    if (open) open.syncedBytes = open.bytes;
    // The folder too, or a new file's name could be lost with the power.
    const folder = openSync(this.#folder, 'r');
    const files = open ? [...sealed, open.fd] : sealed;
    const results = await Promise.allSettled([
      promisify(fsync)(folder),
      ...files.map((fd) => promisify(fdatasync)(fd)),
    ]);
    for (const fd of [folder, ...sealed]) closeSync(fd);
    for (const result of results.slice(1)) if (result.status === 'rejected') throw result.reason;
  }
}
