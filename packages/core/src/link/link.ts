import type { Rule } from './rules.ts';

export const REDIRECT_STATUSES = [301, 302, 307, 308] as const;

/** What an owner chooses about a link. Times are milliseconds since 1970. */
export interface LinkSettings {
  url: string;
  title: string | null;
  tags: string[];
  redirectStatus: (typeof REDIRECT_STATUSES)[number];
  notBefore: number | null;
  expiresAt: number | null;
  maxClicks: number | null;
  forwardQuery: boolean;
  rules: Rule[];
  passwordHash: string | null;
  disabled: boolean;
}

/** A link's whole state. A deleted link stays as a tombstone, so that its versions go on rising. */
export interface Link extends LinkSettings {
  id: string;
  /** Empty for the default domain. */
  domain: string;
  code: string;
  owner: string;
  version: number;
  createdAt: number;
  updatedAt: number;
  /** Clicks that it had in another shortener. They count in all-time stats and towards `maxClicks`. */
  importedClicks: number;
  deleted: boolean;
  /** Deleted, and its destinations, title and tags erased: `url` is empty. */
  purged: boolean;
}

export const LINK_DEFAULTS = {
  domain: '',
  title: null,
  tags: [],
  redirectStatus: 302,
  notBefore: null,
  expiresAt: null,
  maxClicks: null,
  forwardQuery: false,
  rules: [],
  passwordHash: null,
  disabled: false,
  importedClicks: 0,
  deleted: false,
  purged: false,
} satisfies Partial<Link>;

/** `domain/code`: names a link's stream of events, and is its key in every store and topic. */
export type LinkKey = string;

export const linkKey = ({ domain, code }: { domain: string; code: string }): LinkKey => `${domain}/${code}`;

/** The short URL. Another domain takes the base URL's scheme, and is served from its root. */
export function shortUrl({ domain, code }: { domain: string; code: string }, baseUrl: string): string {
  const base = domain === '' ? baseUrl : `${baseUrl.slice(0, baseUrl.indexOf(':'))}://${domain}`;
  return `${base}/${encodeURI(code)}`;
}

/** Paths that the redirect port answers itself, and that no alias may take. */
export const RESERVED_CODES: ReadonlySet<string> = new Set(['robots.txt', 'favicon.ico']);

export const MAX_CODE_LENGTH = 64;
