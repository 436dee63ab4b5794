import type { LinkQuery } from '@shortwire/sdk';
import type { ClientFlags } from '../settings/client-settings.ts';
import { connectPatiently } from './connect.ts';
import { linkPages } from './pages.ts';
import { jsonLine, print, tell } from './terminal/output.ts';
import { printTable } from './terminal/table.ts';

const SCREENFUL = 50;

export async function list(words: string[], flags: ClientFlags & LinkQuery & { all?: boolean }) {
  const { tag, domain, owner, json } = flags;
  const most = flags.limit ?? (process.stdout.isTTY && !flags.all ? SCREENFUL : Infinity);
  const query = { q: words.join(' ') || undefined, tag, domain, owner };
  let shown = 0;
  for await (const { links, more } of linkPages(connectPatiently(flags), query, most)) {
    if (links.length === 0) continue;
    if (json) await print(`${shown === 0 ? '[' : ','}${links.map(jsonLine).join('\n,')}`);
    else {
      const rows = links.map((link) => [link.shortUrl, link.clicks, link.createdAt.slice(0, 10), link.url, link.title]);
      await printTable(['SHORT URL', 'CLICKS', 'CREATED', 'DESTINATION', 'TITLE'], rows);
    }
    shown += links.length;
    if (more && shown >= most && !flags.limit) tell('There are more. Add --all to see them.');
  }
  if (json) await print(shown === 0 ? '[]' : ']');
  else if (shown === 0) tell('No links were found.');
}
