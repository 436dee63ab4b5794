import { groupBy } from '../../lists/group-by.ts';
import type { Draft } from '../rows/draft.ts';
import { type Hit, linkIdOf } from '../rows/hit.ts';
import { offer } from './buffer.ts';
import { fillCells } from './cells.ts';
import { type HitBuffer, type Layout, waypoint } from './layout.ts';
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
  /** Hands a buffer's overflow to the cells of the busy subjects in it, and the rest to the buffers below. */
  async function passOn(sorting: Sorting, parent: HitBuffer, depth: number, hits: Hit[]) {
    const quiet = new Map<string, Hit[]>();
    for (const [name, group] of groupBy(hits, sorting.nameOf)) {
      const subject = sorting.subjectOf(name);
      const next = group.length < sizes.other / 4 ? waypoint(subject, depth) : undefined;
      if (next === undefined) keepForCells(subject, group);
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
  const busy = new Map<Subject, Hit[]>();
  function keepForCells(subject: Subject, hits: Hit[]) {
    busy.set(subject, busy.get(subject)?.concat(hits) ?? hits);
  }

  const overflow = arrived.length > 0 && (await offer(draft, layout.inbox, sizes.inbox, arrived));
  if (!overflow) return;
  keepForCells(EVERYBODY, overflow);
  await Promise.all([BY_LINK, BY_OWNER].map((sorting) => passOn(sorting, layout.inbox, 0, overflow)));
  await fillCells(draft, layout, sizes.other, busy);
}
