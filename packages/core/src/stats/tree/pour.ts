import { groupBy } from '../../lists/group-by.ts';
import type { Draft } from '../rows/draft.ts';
import { type Hit, linkIdOf } from '../rows/hit.ts';
import { Summary, summaryCodec } from '../rows/summary.ts';
import { pageCodec } from '../rows/timeline.ts';
import { offer } from './buffer.ts';
import { FINEST, type HitBuffer, type Layout, spanAt, waypoint } from './layout.ts';
import { EVERYBODY, linkSubject, ownerSubject, type Subject } from './subject.ts';

/** How many hits buffers hold. */
export interface BufferSizes {
  inbox: number;
  other: number;
}

/** A subject's rows cost as much to write as thousands of hits, so it gets none until it has that many at once. */
export const BUFFER_SIZES: BufferSizes = { inbox: 12_000, other: 4096 };

interface Sorting {
  nameOf(hit: Hit): string;
  subjectOf(name: string): Subject;
}

const BY_LINK: Sorting = { nameOf: (hit) => hit.link, subjectOf: (link) => linkSubject(linkIdOf(link)) };
const BY_OWNER: Sorting = { nameOf: (hit) => hit.owner, subjectOf: ownerSubject };

/** Adds hits to the stats. Mostly that is one more chunk in the inbox; a buffer that overflows passes its hits on. */
export async function pour(draft: Draft, layout: Layout, sizes: BufferSizes, arrived: Hit[]): Promise<void> {
  // The same hits often go to several levels and subjects.
  const summaries = new Map<Hit[], Summary>();

  /** Hands a buffer's overflow to the cells of the busy subjects in it, and the rest to the buffers below. */
  async function passOn(sorting: Sorting, parent: HitBuffer, depth: number, hits: Hit[]) {
    const quiet = new Map<string, Hit[]>();
    for (const [name, group] of groupBy(hits, sorting.nameOf)) {
      const subject = sorting.subjectOf(name);
      const next = group.length < sizes.other / 4 ? waypoint(subject, depth) : undefined;
      if (next === undefined) count(subject, group);
      else if (quiet.has(next)) quiet.get(next)?.push(...group);
      else quiet.set(next, [...group]);
    }
    await Promise.all(
      Array.from(quiet, async ([name, group]) => {
        const buffer = layout.buffer(name, parent);
        const overflow = await offer(draft, buffer, sizes.other, group);
        if (overflow) await passOn(sorting, buffer, depth + 1, overflow);
      }),
    );
  }

  // A link can be busy at several depths at once, and a transaction may offer to a buffer only once.
  const counted = new Map<Subject, Hit[]>();
  function count(subject: Subject, hits: Hit[]) {
    counted.set(subject, counted.get(subject)?.concat(hits) ?? hits);
  }

  async function addToCells(subject: Subject, level: number, hits: Hit[]) {
    const span = spanAt(level);
    const cells = groupBy(hits, ({ quarter }) => Math.floor(quarter / span));
    await Promise.all(
      Array.from(cells, async ([index, group]) => {
        const [cell, page, overflow] = await Promise.all([
          draft.edit(layout.cell(subject, level, index), summaryCodec(level)),
          level === 0 && draft.edit({ key: layout.timeline(subject), part: index }, pageCodec),
          level < FINEST && offer(draft, layout.bufferUnder(subject, level, index), sizes.other, group),
        ]);
        const summary = summaries.get(group) ?? new Summary().add(group);
        summaries.set(group, summary);
        cell.merge(summary);
        if (page) for (const { quarter, bot } of group) page.add(quarter, 1, Number(bot));
        if (overflow) await addToCells(subject, level + 1, overflow);
      }),
    );
  }

  const overflow = arrived.length > 0 && (await offer(draft, layout.inbox, sizes.inbox, arrived));
  if (!overflow) return;
  count(EVERYBODY, overflow);
  await Promise.all([BY_LINK, BY_OWNER].map((sorting) => passOn(sorting, layout.inbox, 0, overflow)));
  await Promise.all(Array.from(counted, ([subject, hits]) => addToCells(subject, 0, hits)));
}
