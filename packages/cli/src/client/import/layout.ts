import { isIP } from 'node:net';
import { Fatal } from '@shortwire/core/fatal';
import { parse } from 'csv-parse/sync';
import { type Chosen, type Columns, matchColumns, plainName } from './columns.ts';

/** How a table is laid out. */
export interface Layout {
  delimiter: string;
  /** The lines above the first link: titles, notes and the header. */
  skip: number;
  columns: Columns;
}

/** A plain list is a table of one column, whose commas belong to the URLs. */
export const NO_DELIMITER = '\0\0';

export const LENIENT = { relax_quotes: true, relax_column_count: true, ltrim: true };

const DELIMITERS = ['\t', ',', ';', '|'];
const LINES_LOOKED_AT = 50;

export const isUrl = (cell: string): boolean => /^\s*https?:\/\//i.test(cell);
const isBlank = (cell: string) => cell.trim() === '';

/** A database tool may write the YOURLS table with no header. A URL in second place and an address in fifth tell it. */
const YOURLS = ['keyword', 'url', 'title', 'timestamp', 'ip', 'clicks'];
const isYourlsRow = (cells: string[]) => cells.length === 6 && isUrl(cells[1] ?? '') && isIP(cells[4] ?? '') !== 0;

const whichColumn = (names: string[]) =>
  new Fatal(`Cannot tell which column has the destinations: ${names.join(', ')}. Name it with --column url=NAME.`);

function split(line: string, delimiter: string): string[] {
  try {
    return parse(line.trimEnd(), { ...LENIENT, delimiter })[0] ?? [];
  } catch {
    // A quoted cell goes on in the next line.
    return line.split(delimiter);
  }
}

/**
 * A spreadsheet that expects another delimiter shows each row in one cell, and saves it in quotes if it has any. This
 * gives such a row its cells back.
 */
export function unwrap(cells: string[], delimiter: string): string[] {
  const [only = '', ...rest] = cells;
  return rest.length === 0 && only.includes('"') && only.includes(delimiter) ? split(only, delimiter) : cells;
}

/** The line that names the most fields, one of them the URL. */
function byNames(lines: string[], chosen: Chosen): Layout | undefined {
  let best: (Layout & { score: number }) | undefined;
  for (const delimiter of DELIMITERS) {
    let isBelowUrls = false;
    for (const [at, line] of lines.entries()) {
      const names = unwrap(split(line, delimiter), delimiter);
      const columns = matchColumns(names, chosen);
      const known = Object.keys(columns.index).length;
      const score = known + 1 - 1 / names.length;
      if (names.some(isUrl)) isBelowUrls = true;
      else if (columns.index.url !== undefined && (known > 1 || !isBelowUrls) && score > (best?.score ?? 0)) {
        best = { delimiter: names.length > 1 ? delimiter : NO_DELIMITER, skip: at + 1, columns, score };
      }
    }
  }
  return best;
}

/** A table in which only the cells show where the URLs are. */
function byContent(lines: string[], first: number, delimiter: string, chosen: Chosen): Layout | undefined {
  const rows = lines
    .slice(first)
    .map((line) => split(line, delimiter))
    .filter((cells) => cells.some(isUrl));
  const [row = []] = rows;
  if (row.length < 2 || rows.some((cells) => cells.length < 2)) return undefined;
  const names = split(lines.slice(0, first).findLast((line) => !isBlank(line)) ?? '', delimiter);
  const hasHeader = names.length >= row.length;
  const others = rows.flatMap((cells) => cells.filter((cell) => !isUrl(cell) && !isBlank(cell)));
  const mayBeOneUrl = delimiter !== '\t' && isUrl(row[0] ?? '') && !others.some((cell) => /\s/.test(cell));
  if (!hasHeader && mayBeOneUrl && row.at(-1) !== '') return undefined;

  if (!hasHeader && isYourlsRow(row)) return { delimiter, skip: first, columns: matchColumns(YOURLS, chosen) };
  const columns = matchColumns(hasHeader ? names : row.map(() => ''), chosen);
  const urlColumns = [...row.keys()].filter((at) => at !== columns.index.shortUrl && isUrl(row[at] ?? ''));
  if (!hasHeader && (others.length > 0 || urlColumns.length > 1)) {
    throw new Fatal(
      'The file has several columns and no header. Add a first line that names them, such as code,url,title.',
    );
  }
  const [url] = urlColumns;
  if (url === undefined || urlColumns.length > 1) {
    throw whichColumn(names);
  }
  const rest = Object.entries(columns.index).filter(([, at]) => at !== url);
  return { delimiter, skip: first, columns: { ...columns, index: { ...Object.fromEntries(rest), url } } };
}

/** Beside an unknown column of URLs, "Link" may well hold the short links. */
function isDoubtful({ delimiter, columns: { names, index } }: Layout, line = ''): boolean {
  const isUnknownUrl = (cell: string, at: number) => isUrl(cell) && !Object.values(index).includes(at);
  return plainName(names[index.url ?? 0] ?? '') === 'link' && split(line, delimiter).some(isUnknownUrl);
}

function guess(lines: string[], chosen: Chosen): Layout {
  const first = lines.findIndex((line) => /(^|[\t,;|])[\s"]*https?:\/\//i.test(line) && !line.startsWith('#'));
  const named = byNames(lines, chosen);
  if (named && !chosen.url && isDoubtful(named, lines[named.skip])) throw whichColumn(named.columns.names);
  if (named && named.delimiter !== NO_DELIMITER) return named;
  if (!named && first < 0) {
    throw new Fatal(
      'Found no column of URLs, and no line that begins with http:// or https://. Name the column with --column url=NAME.',
    );
  }
  // A lone "Links" may be a title above a table, and not the header of a list.
  for (const delimiter of first < 0 ? [] : DELIMITERS) {
    const layout = byContent(lines, first, delimiter, chosen);
    if (layout) return layout;
  }
  // What looks like an address with no scheme is a bad row, and no title.
  const top = lines.findIndex((line, at) => at === first || /^[^\s#]+[.:][^\s.]+$/.test(line.trim()));
  return named ?? { delimiter: NO_DELIMITER, skip: top, columns: matchColumns(['url'], {}) };
}

/** Works a table's layout out from its first lines. */
export function findLayout(head: string, chosen: Chosen): Layout {
  const layout = guess(head.split(/\r\n|\r|\n/, LINES_LOOKED_AT), chosen);
  const missing = Object.entries(chosen).find(([field, name]) => name && !(field in layout.columns.index));
  if (missing) throw new Fatal(`No column is named "${missing[1]}". The file has: ${layout.columns.names.join(', ')}.`);
  return layout;
}
