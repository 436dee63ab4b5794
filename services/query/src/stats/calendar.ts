import { type Interval, Problem, QUARTER_MS } from '@shortwire/core';
import { IANAZone } from 'luxon';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const WEEK = 7 * DAY;
const LONGEST = { hour: 2 * HOUR, day: 2 * DAY, month: 33 * DAY };

/** Luxon keeps every zone that it is asked for, so it gets each under one spelling only. */
function zoneNamed(name: string): IANAZone {
  const spelled = name.toLowerCase();
  if (known.has(spelled) || IANAZone.isValidZone(spelled)) {
    known.add(spelled);
    return IANAZone.create(spelled);
  }
  throw new Problem('invalid_request', `tz: "${name}" is no IANA time zone. Give one such as UTC or Europe/Paris.`);
}
const known = new Set<string>();

/** The hours, days or months of a time zone. */
export class Calendar {
  readonly #zone: IANAZone;
  readonly #interval: Interval;
  readonly #weekly = new Map<number, number>();

  constructor(tz: string, interval: Interval) {
    this.#zone = zoneNamed(tz);
    this.#interval = interval;
  }

  /** The edges of the buckets that hold the range, or nothing if there would be more than `most` buckets. */
  edges(from: number, to: number, most: number): number[] | undefined {
    let edge = from - LONGEST[this.#interval];
    for (let next = this.#next(edge); next <= from; next = this.#next(edge)) edge = next;
    const edges = [edge];
    while (edge < to) {
      if (edges.length > most) return undefined;
      edge = this.#next(edge);
      edges.push(edge);
    }
    return edges;
  }

  /** The first edge after a time: when the clock first shows the next hour, day or month, or a full hour again. */
  #next(time: number): number {
    const offset = this.#offset(time);
    const target = this.#nextOnClock(time + offset);
    const offsetThen = this.#offset(target - offset);
    if (offsetThen === offset) return target - offset;
    const repeatsHour = (clock: number) => this.#interval === 'hour' && clock % HOUR === 0;
    for (let edge = target - Math.max(offset, offsetThen); ; edge += QUARTER_MS) {
      const clock = edge + this.#offset(edge);
      if (edge > time && (clock >= target || repeatsHour(clock))) return edge;
    }
  }

  #nextOnClock(clock: number): number {
    if (this.#interval === 'month')
      return Date.UTC(new Date(clock).getUTCFullYear(), new Date(clock).getUTCMonth() + 1);
    const length = this.#interval === 'day' ? DAY : HOUR;
    return (Math.floor(clock / length) + 1) * length;
  }

  /** Asking the zone is slow, and no zone changes its offset and changes it back within a week. */
  #offset(time: number): number {
    const week = Math.floor(time / WEEK);
    const offset = this.#offsetOfWeek(week);
    return offset === this.#offsetOfWeek(week + 1) ? offset : this.#ask(time);
  }

  #offsetOfWeek(week: number): number {
    const offset = this.#weekly.get(week) ?? this.#ask(week * WEEK);
    this.#weekly.set(week, offset);
    return offset;
  }

  #ask(time: number): number {
    return Math.round(this.#zone.offset(time) * 60_000);
  }
}
