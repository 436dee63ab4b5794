import { type Interval, type PeriodQuery, Problem, type TimeRange, toInstant } from '@shortwire/core';
import { Calendar } from './calendar.ts';

const MOST_BUCKETS = 2000;
/** RFC 3339 can write no later time. */
const END_OF_TIME = Date.UTC(10000, 0) - 1;

export interface Period extends TimeRange {
  interval: Interval;
  buckets: TimeRange[];
}

/** Widens a range to whole buckets. */
export function periodOf({ tz, interval: asked }: PeriodQuery, { from, to }: TimeRange): Period {
  if (from > to) throw new Problem('invalid_request', 'from: must not be after `to`.');
  for (const interval of asked ? [asked] : (['day', 'month'] as const)) {
    const edges = new Calendar(tz, interval).edges(from, to, MOST_BUCKETS);
    if (!edges) continue;
    const ends = edges.map((edge) => Math.min(edge, END_OF_TIME));
    const buckets = ends.slice(1).map((end, index) => ({ from: ends[index] as number, to: end }));
    return { interval, from: ends[0] as number, to: ends.at(-1) as number, buckets };
  }
  throw new Problem(
    'invalid_request',
    `From ${toInstant(from)} to ${toInstant(to)} there are more than ${MOST_BUCKETS} buckets of one ${asked ?? 'month'}. ` +
      'Give a shorter range with `from` and `to`, or a longer `interval`.',
  );
}
