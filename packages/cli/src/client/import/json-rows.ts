import { type Chosen, type Columns, matchColumns, type Row } from './columns.ts';
import { jsonRecords } from './json-records.ts';

type Fields = Record<string, unknown> & { meta?: object; visitsSummary?: { total?: number } };

const toCell = (value: unknown) => (typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? ''));

/** Shlink's API keeps a link's limits and its visits one level down. */
function flatten(value: Fields | string | null): Fields {
  if (typeof value !== 'object' || value === null) return { url: value };
  return value.visitsSummary ? { ...value, ...value.meta, visits: value.visitsSummary.total } : value;
}

/** What phpMyAdmin writes above a table. */
const NOTE = /^\{\s*"type":\s*"(header|database)"/;

/** The links of a JSON or JSON Lines file, as rows whose columns are their keys. */
export async function* jsonRows(text: AsyncIterable<string>, chosen: Chosen): AsyncGenerator<Row[]> {
  let columns: Columns | undefined;

  function toRow(json: string, line: number): Row {
    try {
      const fields = flatten(JSON.parse(json));
      const names = Object.keys(fields);
      if (columns?.names.join() !== names.join()) columns = matchColumns(names, chosen);
      return { line, columns, cells: Object.values(fields).map(toCell) };
    } catch (error) {
      return { line, problem: `It is not valid JSON: ${(error as Error).message}.` };
    }
  }

  for await (const records of jsonRecords(text)) {
    yield records
      .filter((record) => !('json' in record && NOTE.test(record.json)))
      .map((record) => ('json' in record ? toRow(record.json, record.line) : record));
  }
}
