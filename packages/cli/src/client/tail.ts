import type { ClickEvent } from '@shortwire/sdk';
import type { ClientFlags } from '../settings/client-settings.ts';
import { connectPatiently } from './connect.ts';
import { nameLink } from './find-link.ts';
import { jsonLine, print, printable, tell } from './terminal/output.ts';

function describe({ time, data }: ClickEvent): string {
  const link = data.domain ? `${data.domain}/${data.code}` : data.code;
  const cells = [time, link, data.country, data.bot ? 'bot' : data.device, data.browser, data.referrer];
  return cells.map((cell) => printable(cell ?? '-')).join('\t');
}

export async function tail(typed: string | undefined, flags: ClientFlags & { domain?: string }) {
  const client = connectPatiently(flags, { retryForMs: Infinity });
  const link = typed === undefined ? { domain: flags.domain } : await nameLink(client, typed, flags.domain);
  let opened = 0;
  const onOpen = () => tell(opened++ ? 'Connected again. Clicks in between are not shown.' : 'Waiting for clicks.');
  for await (const click of client.clicks({ ...link, onOpen })) await print((flags.json ? jsonLine : describe)(click));
}
