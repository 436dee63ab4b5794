import type { CountedLink, LinkQuery } from '@shortwire/sdk';
import { stringify } from 'csv-stringify/sync';
import { counted } from '../counted.ts';
import type { ClientFlags } from '../settings/client-settings.ts';
import { connectPatiently } from './connect.ts';
import { EXPORT_COLUMNS, toCells } from './export-format.ts';
import { linkPages } from './pages.ts';
import { jsonLine, print, printable, tell } from './terminal/output.ts';
import { startProgress } from './terminal/progress.ts';

function toCsv(links: CountedLink[]): string {
  const rows = links.map((link) => (process.stdout.isTTY ? toCells(link).map(printable) : toCells(link)));
  // Quoted too: what a spreadsheet in another locale would split, and spaces that a reader would trim.
  return stringify(rows, { eof: false, quoted_match: /[;\t\r]|^\s|\s$/ });
}

export async function exportLinks(flags: ClientFlags & LinkQuery & { format: 'csv' | 'jsonl' }) {
  const { tag, domain, owner } = flags;
  const isCsv = !flags.json && flags.format === 'csv';
  const progress = process.stdout.isTTY ? undefined : startProgress(false);
  let [written, locked] = [0, 0];
  try {
    for await (const { links } of linkPages(connectPatiently(flags), { tag, domain, owner })) {
      if (isCsv && written === 0) await print(EXPORT_COLUMNS.join());
      if (links.length > 0) await print(isCsv ? toCsv(links) : links.map(jsonLine).join('\n'));
      written += links.length;
      locked += links.filter((link) => link.protected).length;
      progress?.update(written);
    }
  } finally {
    progress?.stop();
  }
  if (locked > 0)
    tell(`${counted(locked, 'link')} with a password: no export has passwords, so an import disables these.`);
}
