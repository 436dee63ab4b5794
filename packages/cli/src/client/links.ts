import { Fatal } from '@shortwire/core/fatal';
import { ApiError, type CountedLink, type LinkEvent } from '@shortwire/sdk';
import { connect } from './connect.ts';
import { explain } from './explain.ts';
import { nameLink } from './find-link.ts';
import { type LinkFlags, toSettings } from './link-flags.ts';
import { complain, print, printJson, tell } from './terminal/output.ts';
import { alignRows, printTable } from './terminal/table.ts';

function printLink(link: CountedLink, { json }: LinkFlags) {
  if (json) return printJson(link);
  const rows: [string, string | number | false | null | undefined][] = [
    ['Short URL', link.shortUrl],
    ['Destination', link.url],
    ['Title', link.title],
    ['Tags', link.tags.join(', ')],
    ['Clicks', link.clicks],
    ['Click limit', link.maxClicks],
    ['Not before', link.notBefore],
    ['Expires', link.expiresAt],
    ['Password', link.protected && 'yes'],
    ['Disabled', link.disabled && 'yes'],
    ['Forwards query', link.forwardQuery && 'yes'],
    ...link.rules.map((rule): [string, string] => ['Rule', JSON.stringify(rule)]),
    ['Redirect', link.redirectStatus],
    ['Owner', link.owner],
    ['Created', link.createdAt],
    ['Version', link.version],
  ];
  const shown = rows.filter(([, value]) => value || value === 0).map(([name, value]) => [name, String(value)]);
  return print(alignRows(shown, Infinity).join('\n'));
}

export async function get(typed: string, flags: LinkFlags & { history?: boolean }) {
  const client = connect(flags);
  const { code, domain } = await nameLink(client, typed, flags.domain);
  if (!flags.history) return printLink(await client.getLink(code, { domain, withClicks: true }), flags);
  const events: LinkEvent[] = [];
  for await (const event of client.history(code, { domain })) events.push(event);
  if (flags.json) return printJson(events);
  const rows = events.map(({ time, type, data }) => [time, data.version, type, data.url]);
  await printTable(['TIME', 'VERSION', 'EVENT', 'DESTINATION'], rows);
}

type EditFlags = LinkFlags & { url?: string; disable?: true; enable?: true; ifVersion?: number };

export async function edit(typed: string, flags: EditFlags) {
  const changes = { ...(await toSettings(flags)), url: flags.url, disabled: flags.enable ? false : flags.disable };
  if (Object.values(changes).every((value) => value === undefined)) {
    throw new Fatal('Say what to change, such as --url or --title. See "shortwire edit --help".');
  }
  const client = connect(flags);
  const { code, domain } = await nameLink(client, typed, flags.domain);
  await printLink(await client.editLink(code, changes, { domain, ifVersion: flags.ifVersion }), flags);
}

export async function remove(names: string[], flags: LinkFlags & { purge?: boolean }) {
  const client = connect(flags);
  for (const typed of names) {
    try {
      const { code, domain } = await nameLink(client, typed, flags.domain);
      await client.deleteLink(code, { domain, purge: flags.purge });
      if (flags.json) await printJson({ code, deleted: true });
      else tell(`${flags.purge ? 'Purged' : 'Deleted'} ${code}.`);
    } catch (error) {
      if (!(error instanceof Fatal || (error instanceof ApiError && error.status === 404))) throw error;
      complain(explain(error));
    }
  }
}
