import type { Link } from '@shortwire/core';
import type { Reply, Visit } from '../http/exchange.ts';
import { answers } from '../metrics.ts';
import { escapeHtml, layout, PAGE_HEADERS } from './layout.ts';

interface Page {
  status: number;
  headers: string[];
  body?: Buffer;
}

type Headers = Record<string, string | number>;

function withBody(status: number, body: Buffer, headers?: Headers): Page {
  const all = { ...PAGE_HEADERS, 'Content-Length': body.length, ...headers };
  return { status, body, headers: Object.entries(all).flat().map(String) };
}

const page = (status: number, title: string, html: string, headers?: Headers) =>
  withBody(status, layout(title, html), headers);

// With no action, the form posts to the address that it was shown at, query and all.
const passwordPage = (status: number, error?: string, headers?: Headers) =>
  page(
    status,
    'This link needs a password',
    `<p>Enter the password that came with the link.</p>
<form method="post">
<label for="password">Password</label>
<input id="password" name="password" type="password" autocomplete="off" required autofocus${error ? ' aria-invalid="true" aria-describedby="error"' : ''}>
${error ? `<p id="error" class="error" role="alert">${error}</p>` : ''}
<button>Continue</button>
</form>`,
    headers,
  );

const PAGES = {
  notFound: page(
    404,
    'Link not found',
    '<p>Check the address: capital letters matter. The link may also not be active yet.</p>',
  ),
  gone: page(410, 'This link is no longer available', '<p>It has expired, been used up, or been taken down.</p>'),
  limited: page(
    200,
    'A link for a limited number of visits',
    '<p>Its destination is shown only to those who open it.</p>',
  ),
  password: passwordPage(200),
  wrongPassword: passwordPage(403, 'That password is not right.'),
  noPassword: passwordPage(400, 'No password arrived. Send it in the form field “password”.'),
  tooManyGuesses: passwordPage(429, 'Too many wrong passwords. Wait a minute, and try again.', { 'Retry-After': 60 }),
  formTooLarge: passwordPage(413, 'That is too long to be a password.', { Connection: 'close' }),
  wrongMethod: page(405, 'This link cannot be used that way', '<p>Open it in a browser.</p>', { Allow: 'GET, HEAD' }),
  unavailable: page(503, 'This link cannot be opened just now', '<p>Try again in a moment.</p>', { 'Retry-After': 2 }),
  broken: page(500, 'Something went wrong', '<p>The fault is on our side. Try again in a moment.</p>'),
};

export type PageName = keyof typeof PAGES;

function send(response: Reply, name: string, { status, headers, body }: Page) {
  answers[name] = (answers[name] ?? 0) + 1;
  response.writeHead(status, headers);
  response.end(body);
}

export const sendPage = (response: Reply, name: PageName): void => send(response, name, PAGES[name]);

const plainText = (text: string, cacheControl: string) =>
  withBody(200, Buffer.from(text), { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': cacheControl });

export function sendPreview(link: Link, request: Visit, response: Reply): void {
  if (/^\s*text\/plain\b/i.test(request.headers.accept ?? '')) {
    send(response, 'preview', plainText(link.url, 'no-store'));
    return;
  }
  const others = [...new Set(link.rules.map(({ url }) => url))].filter((url) => url !== link.url);
  const list = others.map((url) => `<li class="url">${escapeHtml(url)}</li>`).join('');
  const html = `<p class="url">${escapeHtml(link.url)}</p>
${list && `<p>Some visitors are sent elsewhere:</p><ul>${list}</ul>`}
<a class="button" href="${escapeHtml(link.url)}" rel="noreferrer">Go to ${escapeHtml(new URL(link.url).host || 'the destination')}</a>`;
  send(response, 'preview', page(200, 'Where this link leads', html));
}

// Crawlers must be let in, or search engines and chat apps would never see where a link leads.
const ROBOTS = plainText('User-agent: *\nAllow: /\n', 'max-age=86400');
const NO_ICON = { status: 204, headers: ['Cache-Control', 'max-age=86400'] };

const isPath = (url: string, path: string) => url.startsWith(path) && (url[path.length] ?? '?') === '?';

/** Answers the paths that no alias may take. */
export function sendSitePath(url: string, response: Reply): boolean {
  const found = isPath(url, '/robots.txt') ? ROBOTS : isPath(url, '/favicon.ico') ? NO_ICON : undefined;
  if (found) send(response, 'site', found);
  return found !== undefined;
}
