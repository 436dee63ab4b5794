import { Fatal } from '@shortwire/core/fatal';

/** What shorteners and people call each field, likeliest first, as `plainName` spells it. */
const NAMES = {
  url: 'longurl destinationurl originalurl targeturl destination target longlink originallink destinationlink redirecturl redirectto fullurl url urls link links',
  shortUrl: 'shorturl shortlink shortenedurl shortenedlink bitlink link url',
  code: 'shortcode keyword alias slug backhalf code key address',
  customLinks: 'customlink customlinks custombitlinks custombitlink',
  domain: 'domain shortdomain',
  title: 'title pagetitle linktitle name description',
  tags: 'tags tag labels',
  createdAt: 'createdat datecreated created createdon creationdate createddate timestamp date',
  clicks: 'clicks totalclicks clickcount engagements totalengagements visits visitcount visitscount hits',
  notBefore: 'notbefore validsince',
  expiresAt: 'expiresat expirein expires expiry expiration expirationdate expirydate validuntil',
  maxClicks: 'maxclicks maxvisits',
  redirectStatus: 'redirectstatus',
  forwardQuery: 'forwardquery',
  rules: 'rules',
  password: 'protected password haspassword passwordprotected',
  disabled: 'disabled banned',
  status: 'status',
  owner: '',
};

export type Field = keyof typeof NAMES;

/** The user's own choice of columns, by name. An empty name: no column. */
export type Chosen = Partial<Record<Field, string>>;

export interface Columns {
  names: string[];
  index: Partial<Record<Field, number>>;
  /** Shortwire's own export, whose text is exact. */
  isOwn: boolean;
  /** Shlink joins tags with `|` alone, so a comma there is part of a tag. */
  isShlink: boolean;
}

/** One link's record in the file, or why it cannot be read. */
export type Row = { line: number; cells: string[]; columns: Columns } | { line: number; problem: string };

const FIELDS = Object.keys(NAMES) as Field[];

export const plainName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(utc\)|[^\p{L}\p{N}]/gu, '');

export function readChosen(flags: string[] = []): Chosen {
  const pairs = flags.map((flag) => {
    const [, typed = '', name = ''] = /^([^=]*)=(.*)$/s.exec(flag) ?? [];
    const field = FIELDS.find((known) => plainName(known) === plainName(typed));
    if (!field) throw new Fatal(`--column takes FIELD=NAME, where FIELD is one of ${FIELDS.join(', ')}.`);
    return [field, name];
  });
  return Object.fromEntries(pairs);
}

export function matchColumns(names: string[], chosen: Chosen): Columns {
  const plain = names.map(plainName);
  const has = (...wanted: string[]) => wanted.every((name) => plain.includes(name));
  const isOwn = has('redirectstatus', 'protected');
  const index: Columns['index'] = {};
  for (const field of new Set([...(Object.keys(chosen) as Field[]), ...FIELDS])) {
    const candidates = chosen[field] === undefined ? NAMES[field].split(' ') : [plainName(chosen[field])];
    // Beside any other column, "source" is more likely to be a campaign's.
    if (field === 'shortUrl' && !(field in chosen) && has('target')) candidates.push('source');
    if (field === 'owner' && !(field in chosen) && isOwn) candidates.push('owner');
    const found = candidates.map((name) => (name ? plain.indexOf(name) : -1));
    const free = found.find((at) => at >= 0 && !Object.values(index).includes(at));
    if (free !== undefined) index[field] = free;
  }
  return { names, index, isOwn, isShlink: has('shortcode', 'visits') };
}

export const unreadColumns = ({ names, index, isOwn }: Columns): string[] =>
  isOwn ? [] : names.filter((name, at) => name.trim() && !Object.values(index).includes(at));
