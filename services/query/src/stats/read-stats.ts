import {
  type ClickReport,
  type LinkStats,
  MOST_AHEAD_MS,
  type PeriodQuery,
  type Rollups,
  type StatsScope,
  toInstant,
} from '@shortwire/core';
import { type Period, periodOf } from './period.ts';

const MOST_ROWS = 100;

export const isAllTime = ({ from, to }: PeriodQuery): boolean => from === undefined && to === undefined;

export async function readReport(
  rollups: Pick<Rollups, 'report'>,
  scope: StatsScope,
  query: PeriodQuery,
): Promise<{ report: ClickReport; period: Period }> {
  const now = Date.now();
  let { from, to } = query;
  if (from === undefined) {
    const report = await rollups.report(scope);
    const clicked = report.extent(to ?? now + MOST_AHEAD_MS);
    to ??= Math.max(now + 1, clicked?.to ?? 0);
    from = Math.min(clicked?.from ?? now, to - 1);
    if (isAllTime(query)) return { report, period: periodOf(query, { from, to }) };
  }
  const period = periodOf(query, { from, to: to ?? Math.max(now, from) + 1 });
  return { report: await rollups.report(scope, period), period };
}

export function toStats(report: ClickReport, period: Period, tz: string, importedClicks: number): LinkStats {
  function rows(all: LinkStats['referrers']) {
    const shown = all.slice(0, MOST_ROWS);
    const rest = shown.reduce((left, { clicks }) => left - clicks, report.clicks);
    return rest > 0 ? [...shown, { name: '(other)', clicks: rest }] : shown;
  }
  const { referrers, countries, browsers, systems, devices } = report.breakdowns;
  return {
    from: toInstant(period.from),
    to: toInstant(period.to),
    interval: period.interval,
    tz,
    clicks: report.clicks + importedClicks,
    bots: report.bots,
    importedClicks,
    visitors: report.visitors,
    series: period.buckets.map((bucket) => ({ start: toInstant(bucket.from), clicks: report.clicksIn(bucket) })),
    referrers: rows(referrers),
    countries: rows(countries),
    browsers: rows(browsers),
    systems: rows(systems),
    devices: rows(devices),
  };
}
