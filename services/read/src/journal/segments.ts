import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/*
 * The journal has a folder for each source (one run of one worker), which holds a lock for as long as it lives. A
 * segment is named for the sequence number of its first record, and for its state: `open` while it is written, then
 * `sealed`, then `p6` once it is being shipped over 6 partitions.
 */

export interface Segment {
  file: string;
  firstSequence: number;
  state: string;
}

export const lockFile = (folder: string): string => join(folder, 'lock');

export const segmentFile = (folder: string, firstSequence: number, state: string): string =>
  join(folder, `${String(firstSequence).padStart(15, '0')}.${state}`);

/** What a folder holds; nothing if it is not there. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  }
}

export const sourcesIn = (dir: string): string[] => namesIn(dir).filter((name) => /^[\da-f-]{36}$/.test(name));

/** Oldest first. */
export const segmentsIn = (folder: string): Segment[] =>
  namesIn(folder)
    .sort()
    .flatMap((name) => {
      const [, first, state] = /^(\d{15})\.(open|sealed|p\d+)$/.exec(name) ?? [];
      return state ? [{ file: join(folder, name), firstSequence: Number(first), state }] : [];
    });
