import { type Click, isErased } from '../click/click.ts';
import type { ClickDelivery } from '../ports/rollups.ts';
import { believedQuarter, type Mark, markName } from './marks.ts';

/** Follows the clicks topic as it is read again, against the marks that the stats had when that began. */
export class Replay {
  /** By mark: the oldest click that the topic still has, and the last one. */
  readonly #seen = new Map<string, { first: number; quarter: number; last: number }>();

  constructor(private readonly marks: ReadonlyMap<string, Mark>) {}

  /** The clicks to count again: no repeat, no erased click, and none above the marks. */
  take(deliveries: readonly ClickDelivery[]): Click[] {
    const now = Date.now();
    return deliveries.flatMap(({ partition, events }) =>
      events.filter((click) => {
        const name = markName(partition, click.source);
        const seen = this.#seen.get(name) ?? { first: click.sequence, quarter: believedQuarter(click, now), last: 0 };
        this.#seen.set(name, seen);
        if (click.sequence <= seen.last) return false;
        seen.last = click.sequence;
        return !isErased(click) && click.sequence <= (this.marks.get(name)?.last ?? 0);
      }),
    );
  }

  /** The first quarter after every click that was counted and that the topic has lost. */
  firstWholeQuarter(): number {
    let quarter = 0;
    for (const [name, { first, latest, setback }] of this.marks) {
      const oldest = this.#seen.get(name);
      if (oldest && oldest.first <= first) continue;
      quarter = Math.max(quarter, 1 + Math.min(latest, oldest?.quarter ? oldest.quarter + setback : latest));
    }
    return quarter;
  }

  /** A line for each source of which the topic has clicks above these marks. */
  aheadOf(marks: ReadonlyMap<string, Mark>): string[] {
    return [...this.#seen].flatMap(([name, { last }]) => {
      const counted = marks.get(name)?.last ?? 0;
      const [partition, ...source] = name.split(' ');
      const where = `source ${source.join(' ')} in partition ${partition}`;
      return counted < last ? `${where}: the stats have its clicks up to id ${counted}, the topic up to ${last}` : [];
    });
  }
}
