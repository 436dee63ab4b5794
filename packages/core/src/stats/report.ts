import type { ClickReport } from '../ports/rollups.ts';
import { nearestQuarter, startOf, toQuarters } from './quarters.ts';
import { linkIdOf, parseLink } from './rows/hit.ts';
import type { Summary } from './rows/summary.ts';
import type { Ranked, Tally } from './rows/tally.ts';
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
/** The places that are settled by a recount where there is doubt, and the most links that this may take. */
const SETTLED_PLACES = 10;
const MOST_RECOUNTED = 24;

/** The links with the most clicks. Where the summary may have missed some of a link's, its own rows are counted. */
export async function rankLinks(
  summary: Summary,
  count: (ids: string[]) => Promise<number[]>,
): Promise<ClickReport['topLinks']> {
  const ranked = summary.links.ranked();
  const bar = ranked[SETTLED_PLACES - 1]?.clicks ?? 0;
  // What a link is known to have is a better guide than what it may have.
  const likelyClicks = ({ clicks, doubt }: Ranked) => clicks + doubt / 2;
  const doubtful = ranked
    .filter(({ clicks, doubt }) => doubt > 0 && clicks + doubt >= bar)
    .sort((a, b) => likelyClicks(b) - likelyClicks(a))
    .slice(0, MOST_RECOUNTED);
  const counts = doubtful.length > 0 ? await count(doubtful.map(({ name }) => linkIdOf(name))) : [];
  return [
    ...ranked.slice(0, MOST_TOP_LINKS).filter(({ doubt }) => doubt === 0),
    ...doubtful.map(({ name }, index) => ({ name, clicks: counts[index] as number })),
  ]
    .filter(({ clicks }) => clicks > 0)
    .sort((a, b) => b.clicks - a.clicks)
    .map(({ name, clicks }) => ({ ...parseLink(name), clicks }));
}
