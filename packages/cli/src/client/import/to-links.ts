import { randomBytes } from 'node:crypto';
import { unescape as decodePath } from 'node:querystring';
import type { NewLink } from '@shortwire/sdk';
import { BadCell, BadRow, hadPassword, isNothing, readBoolean, readCount, readJson, readList } from './cells.ts';
import type { Columns, Field } from './columns.ts';
import { type DateStyle, readDate } from './dates.ts';

const SWITCHED_OFF = /^(disabled|inactive|deactivated|deleted|banned|blocked|expired|paused)$/i;

/** `https://bit.ly/abc`, `bit.ly/abc`, `/abc/` or `abc`. */
function splitShortUrl(text: string): { domain?: string; alias?: string } {
  const [, domain, path = ''] = /^(?:https?:\/\/)?(?:((?:[^/]+[.:][^/]+)|localhost)\/)?([^?#]*)/i.exec(text) ?? [];
  const alias = decodePath(path).replace(/^\/+|\/+$/g, '');
  if (alias === '') throw new BadCell('has no code in it');
  return { domain: domain?.toLowerCase(), alias };
}

const SPOILT_CODE = /^(\d([.,]\d+)?E\+\d+|#[A-Z/\d]+[!?])$/;

/** A spreadsheet turns codes such as 007, 1e5 or mar-1 into numbers and dates, but leaves the short URL whole. */
function trueCode(code: string | undefined, fromUrl: string | undefined): string | undefined {
  if (code && !fromUrl && SPOILT_CODE.test(code)) {
    throw new BadRow(`A spreadsheet has turned its code into "${code}". Import the file as it was first exported.`);
  }
  if (!code || !fromUrl) return code ?? fromUrl;
  const isMangled = /^[\d#]|^(true|false)$|^[a-z]{3}-\d+$/i.test(code) && !`/${fromUrl}`.endsWith(`/${code}`);
  return isMangled ? fromUrl.split('/').at(-1) : code;
}

/** The links that a row stands for: one, and another for each custom short link. `domain` is the one that it had. */
export function toLinks(cells: string[], { index, names, isOwn, isShlink }: Columns, dates: DateStyle): NewLink[] {
  const raw = (field: Field) => cells[index[field] ?? -1] ?? '';
  const text = (field: Field) => raw(field).trim() || undefined;

  function read<T>(field: Field, reader: (text: string) => T): T | undefined {
    const cell = text(field);
    try {
      return cell === undefined || (!isOwn && isNothing(cell)) ? undefined : reader(cell);
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      const name = names[index[field] ?? -1]?.trim();
      throw new BadRow(`In ${name}, "${cell?.slice(0, 60)}" ${error.message}.`, { cause: error });
    }
  }

  const url = text('url');
  if (url === undefined) throw new BadRow('It has no destination URL.');
  if (/[\r\n]/.test(url)) throw new BadRow('Its URL has a line break in it.');
  const date = (field: Field) => read(field, (cell) => readDate(cell, dates));
  const isLocked = read('password', hadPassword);
  const tags = read('tags', (cell) => readList(cell, !isShlink));
  const rules = read('rules', readJson<NewLink['rules']>);
  const shared: NewLink = {
    url,
    title: (isOwn ? raw('title') : text('title')?.replace(/^(NULL|\\N)$/, '')) || undefined,
    importedOwner: text('owner'),
    tags: tags?.length ? tags : undefined,
    createdAt: date('createdAt'),
    notBefore: date('notBefore'),
    expiresAt: date('expiresAt'),
    maxClicks: read('maxClicks', readCount),
    redirectStatus: read('redirectStatus', readCount) as NewLink['redirectStatus'],
    forwardQuery: read('forwardQuery', readBoolean) || undefined,
    rules: Array.isArray(rules) && rules.length === 0 ? undefined : rules,
    disabled: isLocked || read('disabled', readBoolean) || SWITCHED_OFF.test(text('status') ?? '') || undefined,
    // One that nobody knows, so that enabling the link does not open it.
    password: isLocked ? randomBytes(24).toString('base64url') : undefined,
  };

  const short = read('shortUrl', splitShortUrl);
  // People write '007 or ="007" to keep a spreadsheet from making a number of it.
  const code = text('code')?.replace(/^'(.+)$|^="(.+)"$/, '$1$2');
  const coded = code?.includes('://') ? read('code', splitShortUrl) : { alias: code?.replace(/^\/+|\/+$/g, '') };
  const domain = read('domain', (cell) => cell.toLowerCase().replace(/^https?:\/\/|\/$/g, ''));
  const main = {
    alias: trueCode(coded?.alias, short?.alias),
    domain: isOwn || (domain && domain !== 'default') ? domain : (short ?? coded)?.domain,
  };
  const customs = read('customLinks', (cell) =>
    readList(cell.replace(/(?<=[^\s,|"[])[\s;]+(?=[^\s\]])/g, ',')).map(splitShortUrl),
  );
  const others = (customs ?? []).filter((custom) => custom.alias !== main.alias || custom.domain !== main.domain);
  const [first, ...rest] = main.alias === undefined && others.length > 0 ? others : [main, ...others];
  const importedClicks = read('clicks', readCount) || undefined;
  return [{ ...shared, ...first, importedClicks }, ...rest.map((custom) => ({ ...shared, ...custom }))];
}
