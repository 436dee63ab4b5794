import type { CountedLink } from '@shortwire/sdk';

export const EXPORT_COLUMNS = [
  'code',
  'domain',
  'shortUrl',
  'url',
  'title',
  'tags',
  'clicks',
  'createdAt',
  'redirectStatus',
  'notBefore',
  'expiresAt',
  'maxClicks',
  'forwardQuery',
  'rules',
  'protected',
  'disabled',
  'owner',
] as const satisfies (keyof CountedLink)[];

/** What a spreadsheet would run, and also such text behind apostrophes, so that the escape can be undone exactly. */
const FORMULA = /^'*([\t\r\n]|[\s\p{Cc}]*[=+\-@＝＋－＠])/u;

const escapeFormula = (text: string) => (FORMULA.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string => (text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text);

function toText(link: CountedLink, column: (typeof EXPORT_COLUMNS)[number]): string {
  if (column === 'rules') return link.rules.length > 0 ? JSON.stringify(link.rules) : '';
  if (column !== 'tags') return String(link[column] ?? '');
  return link.tags.some((tag) => /[|,[]/.test(tag)) ? JSON.stringify(link.tags) : link.tags.join('|');
}

export const toCells = (link: CountedLink): string[] => EXPORT_COLUMNS.map((name) => escapeFormula(toText(link, name)));
