import type { ClickReport } from '../ports/rollups.ts';
import { nearestQuarter, startOf, toQuarters } from './quarters.ts';
import { linkIdOf, parseLink } from './rows/hit.ts';
import type { Summary } from './rows/summary.ts';
import type { Tally } from './rows/tally.ts';
import type { Gathered } from './tree/gather.ts';

export function toReport({ timeline, summary }: Gathered, topLinks: ClickReport['topLinks'] = []): ClickReport {
  const rows = (tally: Tally, unknown = '(unknown)') =>
    tally.ranked().map(({ name, clicks }) => ({ name: name || unknown, clicks }));
  return {
    clicks: timeline.clicks,
    bots: timeline.bots,
    visitors: Math.min(summary.visitors.count(), timeline.clicks),
    breakdowns: {
      referrers: rows(summary.referrers, '(direct)'),
      countries: rows(summary.countries),
      browsers: rows(summary.browsers),
      systems: rows(summary.systems),
      devices: rows(summary.devices),
    },
    topLinks,
    extent(before) {
      let [first, last] = [Infinity, 0];
      timeline.each(1, nearestQuarter(before), (quarter) => {
        first = Math.min(first, quarter);
        last = Math.max(last, quarter);
      });
      return last > 0 ? { from: startOf(first), to: startOf(last + 1) } : undefined;
    },
    clicksIn(range) {
      let sum = 0;
      timeline.each(...toQuarters(range), (_, clicks) => {
        sum += clicks;
      });
      return sum;
    },
  };
}

const MOST_TOP_LINKS = 40;
const RECOUNTED_BY_CLICKS = 12;
const RECOUNTED_BY_PROMISE = 4;

/** The links with the most clicks. Where the summary may have missed some of a link's, its own rows are counted. */
export async function rankLinks(
  summary: Summary,
  count: (ids: string[]) => Promise<number[]>,
): Promise<ClickReport['topLinks']> {
  const ranked = summary.links.ranked();
  const promising = ranked.toSorted((a, b) => b.clicks + b.doubt - a.clicks - a.doubt);
  const candidates = new Set([...ranked.slice(0, RECOUNTED_BY_CLICKS), ...promising.slice(0, RECOUNTED_BY_PROMISE)]);
  const doubtful = [...candidates].filter(({ doubt }) => doubt > 0);
  const counts = doubtful.length > 0 ? await count(doubtful.map(({ name }) => linkIdOf(name))) : [];
  return [
    ...ranked.slice(0, MOST_TOP_LINKS).filter(({ doubt }) => doubt === 0),
    ...doubtful.map(({ name }, index) => ({ name, clicks: counts[index] as number })),
  ]
    .filter(({ clicks }) => clicks > 0)
    .sort((a, b) => b.clicks - a.clicks)
    .map(({ name, clicks }) => ({ ...parseLink(name), clicks }));
}
