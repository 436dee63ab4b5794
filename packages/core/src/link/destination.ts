import { Problem } from '../problem.ts';
import { deniedHost } from './host-policy.ts';

const MAX_URL_LENGTH = 8192;

/** Schemes that run code or read files in the visitor's browser. No operator can allow them. */
export const UNSAFE_SCHEMES: ReadonlySet<string> = new Set([
  'javascript',
  'vbscript',
  'data',
  'blob',
  'file',
  'filesystem',
  'view-source',
]);

/** Where links may lead. */
export interface DestinationPolicy {
  /** Beside http and https. */
  extraSchemes: readonly string[];
  base: URL;
  domains: ReadonlySet<string>;
  denied: ReadonlySet<string>;
}

const refuse = (detail: string) => new Problem('invalid_url', detail);

const plainHost = (host: string) =>
  host.replace(/\.(?=:|$)/, '').replace(/^(127\.0\.0\.1|\[::1\])(?=:|$)/, 'localhost');

function isShortLink({ host, pathname }: URL, { base, domains }: DestinationPolicy): boolean {
  const isUnder = (root: string) => pathname.length > root.length && pathname.startsWith(root);
  const plain = plainHost(host);
  if ((domains.has(plain) || domains.has(host)) && isUnder('/')) return true;
  return plain === plainHost(base.host) && isUnder(base.pathname.replace(/\/?$/, '/'));
}

function parse(typed: string, { extraSchemes }: DestinationPolicy): URL {
  const url = URL.parse(typed);
  const scheme = url?.protocol.slice(0, -1) ?? '';
  if (url && (scheme === 'https' || scheme === 'http')) return url;
  if (url && extraSchemes.includes(scheme) && !UNSAFE_SCHEMES.has(scheme)) return url;
  if (typed.trim() === '') throw refuse('The URL is empty.');
  // To the parser, the host in "example.com:8080/page" is a scheme.
  if (!/^\s*[a-z][a-z\d+.-]*:(?!\d{1,5}([/?#]|$))/i.test(url?.href ?? typed)) {
    throw refuse('The URL has no scheme. Begin it with https:// or http://.');
  }
  if (!url) throw refuse('The URL has no valid host and port after its scheme.');
  const allowed = ['http', 'https', ...extraSchemes].join(', ');
  throw refuse(`The scheme "${scheme.slice(0, 40)}" is not allowed. Use one of: ${allowed}.`);
}

/** A destination as a browser would spell it: the `href` of the WHATWG parser, and nothing else done to it. */
export function parseDestination(typed: string, policy: DestinationPolicy): string {
  const url = typed.length > MAX_URL_LENGTH ? undefined : parse(typed, policy);
  if (!url || url.href.length > MAX_URL_LENGTH) {
    throw refuse('The URL is too long. It may have up to 8,192 characters, once percent-encoded.');
  }
  if (url.username || url.password) throw refuse('The URL has a user name or password in it. Take that out.');
  if (isShortLink(url, policy)) throw refuse('The URL is a short link of this server. Use its destination.');
  const denied = deniedHost(url.href, policy.denied);
  if (denied) throw new Problem('denied_host', `The operator does not allow links to ${denied}.`);
  return url.href;
}
