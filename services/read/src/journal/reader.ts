import { readFileSync } from 'node:fs';
import { SEGMENT_HEADER } from './record.ts';

/** About a thousand clicks: few enough that their objects die young. */
const BYTES_AT_ONCE = 320 * 1024;
const LINE_BREAK = 10;

/** A segment's records, some lines at a time. What follows the last line break was torn by a crash, and never answered. */
export function* readSegment(file: string): Generator<string[]> {
  const bytes = readFileSync(file);
  const last = bytes.lastIndexOf(LINE_BREAK);
  let start = bytes.indexOf(LINE_BREAK) + 1;
  const header = bytes.toString('latin1', 0, start);
  if (header.startsWith('shortwire-journal') && header !== SEGMENT_HEADER) {
    throw new Error(`${file} is from a later Shortwire`);
  }
  while (start <= last) {
    const end = bytes.indexOf(LINE_BREAK, Math.min(start + BYTES_AT_ONCE, last));
    yield bytes.toString('latin1', start, end).split('\n');
    start = end + 1;
  }
}
