import { parse } from 'csv-parse';
import { unescapeFormula } from '../export-format.ts';
import type { Row } from './columns.ts';
import { isUrl, type Layout, LENIENT, NO_DELIMITER, unwrap } from './layout.ts';
import { MOST_ROW_CHARACTERS } from './source.ts';

const LINE_BREAK = /\r\n|\r|\n/g;

/** A blank row, a note, the header again, or a spreadsheet's totals. */
function isFiller(cells: string[], { columns }: Layout): boolean {
  if (isUrl(cells[columns.index.url ?? 0] ?? '')) return false;
  const [first, ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
  if (first === undefined || (/^(#( |$)|```)/.test(first) && rest.length === 0)) return true;
  if (/^(grand )?(totals?|sum):?$/i.test(first)) return rest.every((cell) => /^[\d\s.,]+$/.test(cell));
  return cells.every((cell, at) => cell.replace('\ufeff', '').trim() === (columns.names[at] ?? '').trim());
}

function toRow(cells: string[], line: number, { columns, delimiter }: Layout): Row {
  const width = columns.names.length;
  if (cells.slice(width).some((cell) => cell.trim())) {
    return {
      line,
      problem: `It has ${cells.length} cells for ${width} columns. Put quotes around a cell with "${delimiter}" in it.`,
    };
  }
  if (columns.isOwn) return { line, columns, cells: cells.map(unescapeFormula) };
  if (delimiter === NO_DELIMITER && /\t|[,;]\s+\S|[\s,;]https?:\/\/\S+\s|\shttps?:\/\//.test(cells[0]?.trim() ?? '')) {
    return {
      line,
      problem: 'The line has more than a URL on it. Give one URL a line, or add a header that names the columns.',
    };
  }
  if (cells.some((cell) => /[\r\n].*:\/\//.test(cell) && cell.split(delimiter).length >= width)) {
    return { line, problem: 'A quote opens here and takes in the rows below. Close it, or double it.' };
  }
  // The parser keeps the quotes of a cell that has spaces behind them.
  return { line, columns, cells: cells.map((cell) => /^"(.*)"\s+$/s.exec(cell)?.[1] ?? cell) };
}

/** A spreadsheet that expects semicolons pads the rows of a file with commas to its widest, and the header too. */
function rowEndings({ delimiter, columns }: Layout): string[] {
  const padding = delimiter === ',' ? (/;{1,20}$/.exec(columns.names.at(-1) ?? '')?.[0] ?? '') : '';
  const paddings = Array.from({ length: padding.length + 1 }, (_, cut) => padding.slice(cut));
  return paddings.flatMap((end) => [`${end}\r\n`, `${end}\n`, `${end}\r`]);
}

/** The rows of a CSV file or a list, as many at a time as have been read. */
export async function* tableRows(text: AsyncIterable<string>, layout: Layout): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let line = 1;
  const parser = parse({
    ...LENIENT,
    delimiter: layout.delimiter,
    record_delimiter: rowEndings(layout),
    max_record_size: MOST_ROW_CHARACTERS,
    on_record(record: string[]) {
      const cells = unwrap(record, layout.delimiter);
      if (line > layout.skip && !isFiller(cells, layout)) rows.push(toRow(cells, line, layout));
      line += record.reduce((lines, cell) => lines + (cell.match(LINE_BREAK)?.length ?? 0), 1);
      return null;
    },
  }).on('error', () => {});

  let failure: unknown;
  for await (const chunk of text) {
    failure = await new Promise((resolve) => parser.write(chunk, resolve));
    if (failure) break;
    yield rows.splice(0);
  }
  failure ??= await new Promise((resolve) => parser.end(resolve));
  const problem =
    'A quote opens here and is never closed, or the row is over 2 MiB. The rest of the file was not read.';
  yield failure ? [...rows, { line, problem }] : rows;
}
