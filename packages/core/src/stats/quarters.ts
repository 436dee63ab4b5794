import type { TimeRange } from '../ports/rollups.ts';

/** Stats keep time in quarters of an hour, since every zone's hours begin on one. */
export const QUARTER_MS = 15 * 60_000;

/** A node's clock can be ahead by hours. A click's time is believed up to this far past now. */
export const MOST_AHEAD_MS = 2 * 86_400_000;

/** Quarter 0, the first of the year 2000, holds the clicks whose time cannot be right. It is in no range. */
const ORIGIN = Date.UTC(2000, 0);
const END = (Date.UTC(2100, 0) - ORIGIN) / QUARTER_MS;

/** From a quarter up to, and without, another. */
export type Quarters = readonly [from: number, to: number];

export const ALL_TIME: Quarters = [0, 2 ** 22];

export function quarterOf(time: number): number {
  const quarter = Math.floor((time - ORIGIN) / QUARTER_MS);
  return quarter > 0 && quarter < END ? quarter : 0;
}

export const startOf = (quarter: number): number => ORIGIN + quarter * QUARTER_MS;

export const nearestQuarter = (time: number): number =>
  Math.min(Math.max(Math.floor((time - ORIGIN) / QUARTER_MS), 1), END);

export const toQuarters = (range?: TimeRange): Quarters =>
  range ? [nearestQuarter(range.from), nearestQuarter(range.to)] : ALL_TIME;

export const overlap = (a: Quarters, b: Quarters): Quarters => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];

export const within = (range: Quarters, quarter: number): boolean => quarter >= range[0] && quarter < range[1];
