import stringWidth from 'string-width';
import { print, printable } from './output.ts';

export type Cell = string | number | null | undefined;

const GAP = '  ';
const NARROWEST = 12;

function cut(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (stringWidth(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Aligned lines that fit the terminal. The first column is never cut, and numbers stand to the right. */
export function alignRows(rows: Cell[][], room = process.stdout.columns || Infinity): string[] {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toLocaleString('en-US') : printable(cell ?? ''))),
  );
  const widths = (texts[0] ?? []).map((_, at) =>
    texts.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? '')), 0),
  );
  for (let excess = widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) - room; excess > 0; excess--) {
    const widest = Math.max(...widths.slice(1));
    if (widest > NARROWEST) widths[widths.indexOf(widest, 1)] = widest - 1;
  }
  const pad = (text: string, width: number, isNumber: boolean) => {
    const shown = cut(text, width);
    const padding = ' '.repeat(width - stringWidth(shown));
    return isNumber ? padding + shown : shown + padding;
  };
  const isNumeric = widths.map((_, at) => typeof rows.at(-1)?.[at] === 'number');
  return texts.map((row) =>
    widths
      .map((width, at) => pad(row[at] ?? '', width, isNumeric[at] === true))
      .join(GAP)
      .trimEnd(),
  );
}

/** A table on a terminal. Into a pipe, whole cells with tabs between them and no head. */
export async function printTable(head: string[], rows: Cell[][]): Promise<void> {
  if (rows.length === 0) return;
  const tabbed = (row: Cell[]) => row.map((cell) => printable(String(cell ?? ''))).join('\t');
  await print((process.stdout.isTTY ? alignRows([head, ...rows]) : rows.map(tabbed)).join('\n'));
}
