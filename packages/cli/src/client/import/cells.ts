/** Why a row cannot be imported. */
export class BadRow extends Error {}

/** Thrown by a cell's reader. Its message completes "The title "…" …". */
export class BadCell extends Error {}

/** What databases and people write for "nothing", in a cell that holds no free text. */
export const isNothing = (text: string): boolean => /^(|null|\\N|none|never|n\/a|-|0000-00-00.*)$/i.test(text);

/** A count is whole, so a point or a comma before three digits can only group thousands. */
export function readCount(cell: string): number {
  const text = cell.normalize('NFKC').replace(/\s*(clicks?|visits?|hits?)$/i, '');
  if (/^[1-9]\d{0,2}(([,. '’])\d{3}(\2\d{3})*)([.,]0{1,2})?$/.test(text)) {
    return Number(text.replace(/[.,]0{1,2}$/, '').replace(/\D/g, ''));
  }
  const number = /^\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  if (!Number.isSafeInteger(number)) throw new BadCell('is not a whole number');
  return number;
}

/** Spreadsheets save TRUE and FALSE in their own language. */
export function readBoolean(text: string): boolean {
  if (/^(true|t|yes|y|1|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i.test(text)) return true;
  if (/^(false|f|no|n|0|falsch|faux|falso|onwaar)$/i.test(text)) return false;
  throw new BadCell('is neither true nor false');
}

/** Anything but a clear "no" may be a password, or its hash. */
export function hadPassword(text: string): boolean {
  try {
    return readBoolean(text);
  } catch {
    return true;
  }
}

export function readJson<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadCell('is not valid JSON');
  }
}

/** A JSON list, or items joined by `|` or else by commas. */
export function readList(text: string, commaSplits = true): string[] {
  const items = /^\[\s*["{\]]/.test(text)
    ? readJson<(string | { name?: string } | null)[]>(text)
    : text.split(text.includes('|') || !commaSplits ? '|' : ',');
  return items.map((item) => String((typeof item === 'object' ? item?.name : item) ?? '').trim()).filter(Boolean);
}
