import type { Click } from '../click/click.ts';
import type { Link } from '../link/link.ts';
import type { Delivery } from './topic.ts';

/** Whose clicks: one link's, one owner's, or, with neither, everybody's. */
export type StatsScope = { linkId: string } | { owner?: string };

/** `from` is included and `to` is not. Both are taken down to a quarter of an hour. */
export interface TimeRange {
  from: number;
  to: number;
}

export type Breakdown = 'referrers' | 'countries' | 'browsers' | 'systems' | 'devices';

export interface ClickReport {
  clicks: number;
  bots: number;
  visitors: number;
  /** Most clicks first. Clicks whose name was not kept are in no row. */
  breakdowns: Record<Breakdown, { name: string; clicks: number }[]>;
  /** Most clicks first; empty for a link. */
  topLinks: (Pick<Link, 'id' | 'domain' | 'code'> & { clicks: number })[];
  /** The quarters of an hour from the first click to the last one before `before`. */
  extent(before: number): TimeRange | undefined;
  /** The clicks in a part of the range. */
  clicksIn(range: TimeRange): number;
}

export type ClickDelivery = Pick<Delivery<Click>, 'partition' | 'events'>;

/** A part of the stats in a backup: plain JSON, the same in every store. */
export interface StatsRecord {
  key: string;
  part: number;
  /** Base 64. */
  data: string;
  until?: number;
}

/**
 * A second set of stats, made from the retained clicks. From its start it also gets every click that is newly counted,
 * so once it has been given the whole topic the two can be compared or swapped. Starting one ends any other.
 */
export interface Recount {
  /** Takes the topic from its start, each partition in order. */
  add(deliveries: readonly ClickDelivery[]): Promise<void>;
  /** From when on the clicks given hold every click ever counted. Undefined: from the very first. */
  since(): number | undefined;
  /** Says, a line each, which of the clicks given the stats in use have not yet come to. */
  uncounted(): Promise<string[]>;
  /** Says, a line each, where the stats in use differ from `since` on. */
  differences(): AsyncIterable<string>;
  /** Puts it in use from `since` on. Older stats stay as they are. */
  adopt(): Promise<void>;
  /** Frees its space, unless it was adopted. */
  close(): Promise<void>;
}

/** Click stats. Every read sees every write that has resolved, on any node. Imported clicks are not in here. */
export interface Rollups {
  /**
   * Counts the clicks above the mark of their source and partition, and moves the marks, in one transaction. So a
   * click is counted once, however often and by whomever it is added. Resolves to how many were new.
   */
  add(deliveries: readonly ClickDelivery[]): Promise<number>;
  /** With no range: all time. */
  report(scope: StatsScope, range?: TimeRange): Promise<ClickReport>;
  /** The all-time clicks of up to 1,000 links, in order. */
  totals(linkIds: readonly string[]): Promise<number[]>;
  /** Erases a link's clicks, from its owner's stats too, and counts none of them ever again. Safe to repeat. */
  purge(link: Pick<Link, 'id' | 'owner'>): Promise<void>;
  /** Finishes what a crash left undone, and drops the breakdowns by quarter of an hour that are older than `fineBefore`. */
  tidy(fineBefore?: number): Promise<void>;
  recount(): Promise<Recount>;
  /** Everything, marks included, as of one moment, while others write. */
  dump(): AsyncIterable<StatsRecord>;
  /** Adds records of a dump, in any order and grouping, to a store that was empty and that nothing else writes to. */
  load(records: readonly StatsRecord[]): Promise<void>;
  isEmpty(): Promise<boolean>;
}
