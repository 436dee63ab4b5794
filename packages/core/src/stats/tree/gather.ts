import type { RowSelector } from '../../ports/stats-rows.ts';
import { type Quarters, within } from '../quarters.ts';
import type { Found } from '../rows/draft.ts';
import { type Hit, linkIdOf } from '../rows/hit.ts';
import { countHits, decodeHits, type HitFilter } from '../rows/hit-chunk.ts';
import { Summary } from '../rows/summary.ts';
import { PAGE, readPage, Timeline } from '../rows/timeline.ts';
import type { Era } from './era.ts';
import { FINEST, SPANS } from './layout.ts';
import { belongsTo, linkSubject, type Subject } from './subject.ts';

/** What to read, and how to make the answer from it. Several can share one read, and so one moment. */
export interface Inquiry<T> {
  selectors: RowSelector[];
  answer(found: Found): T;
}

const pagesOf = ({ layout, quarters: [from, to] }: Era, subject: Subject): RowSelector => ({
  key: layout.timeline(subject),
  parts: [Math.floor(from / PAGE), Math.ceil(to / PAGE)],
});

/** The fewest cells that make up a range, and the buffers under the cells that its ends cut through. */
function cover({ layout, quarters: [from, to] }: Era, subject: Subject) {
  const cells: RowSelector[] = [];
  const buffers: RowSelector[] = [];
  let covered: Quarters | undefined;
  for (const [level, span] of SPANS.entries()) {
    const [first, end] = [Math.ceil(from / span), Math.floor(to / span)];
    const runs: Quarters[] = covered
      ? [
          [first, covered[0] / span],
          [covered[1] / span, end],
        ]
      : [[first, end]];
    const { key } = layout.cell(subject, level, 0);
    for (const parts of runs) if (parts[0] < parts[1]) cells.push({ key, parts });
    if (first <= end) covered = [first * span, end * span];
    const cut = new Set([from, to].filter((edge) => edge % span !== 0).map((edge) => Math.floor(edge / span)));
    if (level < FINEST) for (const index of cut) buffers.push({ key: layout.bufferUnder(subject, level, index).key });
  }
  return { cells, buffers };
}

export interface Gathered {
  timeline: Timeline;
  summary: Summary;
}

/** A subject's clicks: those in its cells and timeline, and those still waiting in buffers on the way to them. */
export function gather(eras: readonly Era[], subject: Subject): Inquiry<Gathered> {
  const belongs = belongsTo(subject);
  const plans = eras.map((era) => ({
    quarters: era.quarters,
    path: era.layout.path(subject).map((key) => ({ key })),
    pages: pagesOf(era, subject),
    ...cover(era, subject),
  }));
  return {
    selectors: plans.flatMap(({ path, pages, cells, buffers }) => [...path, pages, ...cells, ...buffers]),
    answer(found) {
      const timeline = new Timeline();
      const summary = new Summary();
      for (const { quarters, path, pages, cells, buffers } of plans) {
        const wanted: HitFilter = (link, owner, quarter) => within(quarters, quarter) && belongs(link, owner);
        const hits: Hit[] = [];
        for (const { data } of path.flatMap(found)) decodeHits(data, hits, wanted);
        for (const { quarter, bot } of hits) timeline.add(quarter, 1, Number(bot));
        for (const { data, part } of found(pages)) {
          readPage(data, part, (quarter, clicks, bots) => {
            if (within(quarters, quarter)) timeline.add(quarter, clicks, bots);
          });
        }
        for (const { data } of buffers.flatMap(found)) decodeHits(data, hits, wanted);
        for (const { data } of cells.flatMap(found)) summary.mergeEncoded(data);
        summary.add(hits);
      }
      return { timeline, summary };
    },
  };
}

/** The clicks of each link, with no breakdown. */
export function countLinks(eras: readonly Era[], ids: readonly string[]): Inquiry<number[]> {
  const distinct = [...new Set(ids)];
  const plans = eras.map((era) => ({
    quarters: era.quarters,
    paths: Array.from(new Set(distinct.flatMap((id) => era.layout.path(linkSubject(id)))), (key) => ({ key })),
    timelines: distinct.map((id) => ({ id, key: era.layout.timeline(linkSubject(id)) })),
  }));
  return {
    selectors: plans.flatMap(({ paths, timelines }) => [...paths, ...timelines]),
    answer(found) {
      const counts = new Map(distinct.map((id) => [id, { clicks: 0 }]));
      for (const { quarters, paths, timelines } of plans) {
        function counterOf(id: string) {
          const count = counts.get(id);
          if (!count) return undefined;
          return (quarter: number, clicks = 1) => {
            if (within(quarters, quarter)) count.clicks += clicks;
          };
        }
        for (const { data } of paths.flatMap(found)) countHits(data, (link) => counterOf(linkIdOf(link)));
        for (const { id, key } of timelines) {
          const count = counterOf(id);
          for (const { data, part } of found({ key })) if (count) readPage(data, part, count);
        }
      }
      return ids.map((id) => counts.get(id)?.clicks ?? 0);
    },
  };
}
