import { Fatal } from '@shortwire/core/fatal';
import type { LinkStats, OwnerStats, Query } from '@shortwire/sdk';
import { DateTime } from 'luxon';
import { counted } from '../counted.ts';
import type { ClientFlags } from '../settings/client-settings.ts';
import { connect } from './connect.ts';
import { nameLink } from './find-link.ts';
import { readTimeFlag } from './link-flags.ts';
import { drawChart } from './terminal/chart.ts';
import { print, printJson } from './terminal/output.ts';
import { alignRows } from './terminal/table.ts';

const BREAKDOWNS = ['referrers', 'countries', 'browsers', 'systems', 'devices'] as const;
const LABELS = { hour: 'yyyy-MM-dd HH:mm', day: 'yyyy-MM-dd', month: 'yyyy-MM' };
const TOP_ROWS = 5;

function chart({ series, interval, tz }: LinkStats): string[] {
  const label = (at: number) => DateTime.fromISO(series.at(at)?.start ?? '', { zone: tz }).toFormat(LABELS[interval]);
  const values = series.map(({ clicks }) => clicks);
  if (!values.some(Boolean)) return [];
  const { perBar, lines } = drawChart(values, label(0), label(-1));
  return [`Clicks per ${perBar === 1 ? interval : counted(perBar, interval)} (${tz})`, ...lines];
}

function describe(stats: LinkStats & Partial<OwnerStats>): string {
  const imported = stats.importedClicks ? `, ${stats.importedClicks.toLocaleString('en-US')} imported` : '';
  const bots = stats.bots.toLocaleString('en-US');
  const totals = `${counted(stats.clicks, 'click')} (${bots} by bots${imported}), about ${counted(stats.visitors, 'visitor')}`;
  const table = (title: string, rows: { name: string; clicks: number }[]) =>
    rows.length === 0 ? [] : alignRows([[title.toUpperCase(), 'CLICKS'], ...rows.map((row) => [row.name, row.clicks])]);
  const topLinks = (stats.topLinks ?? []).map(({ shortUrl, clicks }) => ({ name: shortUrl, clicks }));
  const breakdowns = BREAKDOWNS.map((name) => table(name, stats[name].slice(0, TOP_ROWS)));
  const sections = [[totals], chart(stats), table('top links', topLinks), ...breakdowns];
  return sections.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}

export async function stats(typed: string | undefined, flags: ClientFlags & Query<'getStats'> & { domain?: string }) {
  const { interval, tz, owner } = flags;
  if (typed === undefined ? flags.domain : owner)
    throw new Fatal('--domain goes with a code, and --owner without one.');
  const from = await readTimeFlag('--from', flags.from, tz);
  const period = { from, to: await readTimeFlag('--to', flags.to, tz), interval, tz };
  const client = connect(flags);
  const link = typed === undefined ? undefined : await nameLink(client, typed, flags.domain);
  const found = await (link
    ? client.getLinkStats(link.code, { ...period, domain: link.domain })
    : client.getStats({ ...period, owner }));
  await (flags.json ? printJson(found) : print(describe(found)));
}
