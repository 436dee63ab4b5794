import { createHash } from 'node:crypto';

const STYLE = `
:root{color-scheme:light dark;--page:#f5f6f8;--card:#fff;--text:#171b24;--soft:#535b6b;--line:#d5d9e0;--accent:#3a46d4;--on:#fff;--bad:#b3261e}
@media(prefers-color-scheme:dark){:root{--page:#0f1116;--card:#191c24;--text:#eceef3;--soft:#a7aebd;--line:#3a404e;--accent:#a3abff;--on:#11131a;--bad:#ff9d94}}
*{box-sizing:border-box}
body{margin:0;min-height:100vh;display:grid;place-items:center;padding:1.5rem;background:var(--page);color:var(--text);font:1rem/1.55 system-ui,sans-serif}
main{width:100%;max-width:30rem;min-width:0;padding:2rem;background:var(--card);border:1px solid var(--line);border-radius:.9rem}
h1{margin:0 0 .5rem;font-size:1.4rem;line-height:1.25;letter-spacing:-.01em}
p,ul{margin:.5rem 0 0;color:var(--soft)}
ul{padding:0;list-style:none}
.url{margin-top:.75rem;padding:.75rem .9rem;border-radius:.5rem;background:var(--page);color:var(--text);font:.9rem/1.5 ui-monospace,monospace;overflow-wrap:anywhere}
.error{color:var(--bad)}
label{display:block;margin:1.25rem 0 .35rem;font-weight:600}
input{width:100%;padding:.65rem .75rem;border:1px solid var(--soft);border-radius:.5rem;background:none;color:inherit;font:inherit}
button,.button{display:inline-block;max-width:100%;margin-top:1.25rem;padding:.65rem 1.2rem;border:0;border-radius:.5rem;background:var(--accent);color:var(--on);font:inherit;font-weight:600;text-decoration:none;cursor:pointer;overflow-wrap:anywhere}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}`;

export const PAGE_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Cache-Control': 'no-store',
  'Content-Security-Policy': `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'; base-uri 'none'; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
};

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A whole page. Both arguments are HTML. */
export const layout = (title: string, body: string): Buffer =>
  Buffer.from(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
${body}
</main>
</html>
`);
