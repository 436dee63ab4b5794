import { Fatal } from '@shortwire/core/fatal';
import type { NewLink } from '@shortwire/sdk';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { BadRow } from './cells.ts';
import { type Columns, type Row, readChosen } from './columns.ts';
import { AmbiguousDate, type DateOrder, type DateStyle, provenOrder } from './dates.ts';
import { jsonRows } from './json-rows.ts';
import { findLayout } from './layout.ts';
import { openSource } from './source.ts';
import { tableRows } from './table-rows.ts';
import { toLinks } from './to-links.ts';

export interface ReadFlags {
  dateOrder?: DateOrder;
  tz?: string;
  encoding?: string;
  column?: string[];
}

export type Entry = { line: number; link: NewLink } | { line: number; problem: string };

const PART_SIZE = 1000;
const UNDECODED =
  'It has bytes that are not UTF-8. Give the encoding, such as --encoding windows-1252, or --encoding utf-8 to take it as it is.';

/** The order of day and month, if some date in the file proves one and none proves the other. */
async function orderOfFile(batches: AsyncIterable<Row[]>): Promise<DateOrder | undefined> {
  const proven = new Set<DateOrder | undefined>();
  for await (const rows of batches) {
    for (const { cells, columns } of rows.filter((row) => 'cells' in row)) {
      const { createdAt, notBefore, expiresAt } = columns.index;
      for (const at of [createdAt, notBefore, expiresAt]) proven.add(provenOrder(cells[at ?? -1] ?? ''));
    }
  }
  return proven.has('dmy') === proven.has('mdy') ? undefined : proven.has('dmy') ? 'dmy' : 'mdy';
}

/** A file's links in parts of about 1,000, each with the share of the file read so far. */
export async function* readLinks(file: string, flags: ReadFlags) {
  const chosen = readChosen(flags.column);
  const zone = flags.tz ? IANAZone.create(flags.tz) : FixedOffsetZone.utcInstance;
  if (!zone.isValid) throw new Fatal(`--tz must be an IANA time zone, such as Europe/Paris; it is "${flags.tz}".`);
  const source = await openSource(file, flags.encoding);
  const isJson = /^\s*((\/\/|```).*\s+)*(\{|\[\s*[{"\]])/.test(source.head);
  const layout = isJson ? undefined : findLayout(source.head, chosen);
  const rowsOf = (text: AsyncIterable<string>) => (layout ? tableRows(text, layout) : jsonRows(text, chosen));
  const dates: DateStyle = { zone, order: flags.dateOrder };
  const entries: Entry[] = [];
  let hasSoughtOrder = false;
  let columns: Columns | undefined;

  /** Returns `false` if the row must wait for the order of dates. */
  function add(row: Row): boolean {
    const { line } = row;
    try {
      if ('problem' in row) throw new BadRow(row.problem);
      columns ??= row.columns;
      const isDamaged = (at: number) => row.cells[at]?.includes('\ufffd');
      if (!flags.encoding && Object.values(row.columns.index).some(isDamaged)) throw new BadRow(UNDECODED);
      for (const link of toLinks(row.cells, row.columns, dates)) entries.push({ line, link });
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      if (error.cause instanceof AmbiguousDate && !hasSoughtOrder) return false;
      entries.push({ line, problem: error.message });
    }
    return true;
  }

  const { text, share } = source.read();
  for await (const rows of rowsOf(text)) {
    for (const row of rows) {
      if (add(row)) continue;
      dates.order = await orderOfFile(rowsOf(source.read().text));
      hasSoughtOrder = true;
      add(row);
    }
    while (entries.length >= PART_SIZE) yield { entries: entries.splice(0, PART_SIZE), share: share(), columns };
  }
  yield { entries, share: 1, columns };
}
