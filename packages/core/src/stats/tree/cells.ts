import { groupBy } from '../../lists/group-by.ts';
import type { Draft } from '../rows/draft.ts';
import type { Hit } from '../rows/hit.ts';
import { Summary, summaryCodec } from '../rows/summary.ts';
import { pageCodec } from '../rows/timeline.ts';
import { offer } from './buffer.ts';
import { FINEST, type Layout, spanAt } from './layout.ts';
import type { Subject } from './subject.ts';

/** Adds each subject's hits to its timeline and longest cells. They reach shorter ones as the buffers between overflow. */
export async function fillCells(draft: Draft, layout: Layout, bufferSize: number, bySubject: Map<Subject, Hit[]>) {
  // The same hits often go to several levels and subjects.
  const summaries = new Map<Hit[], Summary>();

  async function addToCells(subject: Subject, level: number, hits: Hit[]) {
    const span = spanAt(level);
    const cells = groupBy(hits, ({ quarter }) => Math.floor(quarter / span));
    await Promise.all(
      Array.from(cells, async ([index, group]) => {
        const [cell, page, overflow] = await Promise.all([
          draft.edit(layout.cell(subject, level, index), summaryCodec(level)),
          level === 0 && draft.edit({ key: layout.timeline(subject), part: index }, pageCodec),
          level < FINEST && offer(draft, layout.bufferUnder(subject, level, index), bufferSize, group),
        ]);
        const summary = summaries.get(group) ?? new Summary().add(group);
        summaries.set(group, summary);
        cell.merge(summary);
        if (page) for (const { quarter, bot } of group) page.add(quarter, 1, Number(bot));
        if (overflow) await addToCells(subject, level + 1, overflow);
      }),
    );
  }

  await Promise.all(Array.from(bySubject, ([subject, hits]) => addToCells(subject, 0, hits)));
}
