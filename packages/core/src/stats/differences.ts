import { toInstant } from '../events/link-resource.ts';
import { ALL_TIME, startOf } from './quarters.ts';
import { BREAKDOWNS } from './rows/summary.ts';
import type { Gathered } from './tree/gather.ts';

export const mismatch = (what: string, stored: number, recounted: number): string =>
  `${what}: the stats say ${stored}, the clicks say ${recounted}`;

/** The first way in which the stats in use differ from a recount. */
export function firstDifference(stored: Gathered, recounted: Gathered, withBreakdowns: boolean): string | undefined {
  for (const total of ['clicks', 'bots'] as const) {
    const [ours, theirs] = [stored.timeline[total], recounted.timeline[total]];
    if (ours !== theirs) return mismatch(total, ours, theirs);
  }
  const byQuarter = new Map<number, number>();
  stored.timeline.each(...ALL_TIME, (quarter, clicks) => byQuarter.set(quarter, clicks));
  let moved: string | undefined;
  recounted.timeline.each(...ALL_TIME, (quarter, clicks) => {
    const ours = byQuarter.get(quarter) ?? 0;
    if (ours !== clicks) moved ??= mismatch(`clicks at ${toInstant(startOf(quarter))}`, ours, clicks);
  });
  if (moved || !withBreakdowns) return moved;
  for (const breakdown of BREAKDOWNS) {
    const ours = new Map(stored.summary[breakdown].ranked().map((row) => [row.name, row]));
    for (const { name, clicks, doubt } of recounted.summary[breakdown].ranked()) {
      const row = ours.get(name) ?? { clicks: 0, doubt: stored.summary[breakdown].doubt };
      if (row.clicks + row.doubt < clicks || row.clicks > clicks + doubt) {
        return mismatch(`${breakdown} ${JSON.stringify(name)}`, row.clicks, clicks);
      }
    }
  }
}
