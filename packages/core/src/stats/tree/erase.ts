import { groupBy } from '../../lists/group-by.ts';
import { type Quarters, within } from '../quarters.ts';
import type { Draft } from '../rows/draft.ts';
import type { Hit } from '../rows/hit.ts';
import { decodeHits, type HitFilter } from '../rows/hit-chunk.ts';
import { Summary, summaryCodec } from '../rows/summary.ts';
import { PAGE, pageCodec, readPage } from '../rows/timeline.ts';
import { withdraw } from './buffer.ts';
import { FINEST, type Layout, SPANS } from './layout.ts';
import { EVERYBODY, linkSubject, ownerSubject, type Subject } from './subject.ts';

/** Bounds one transaction: each quarter may have three cells to change. */
const QUARTERS_AT_ONCE = 96;

/** A link's clicks in one quarter. */
interface Share {
  quarter: number;
  clicks: number;
  bots: number;
  summary: Summary;
}

/**
 * Erases the oldest part of a link's clicks, from its own rows and from those of its owner and of everybody. Resolves
 * to whether there may be more. Each hit of a subject is in just one buffer or finest cell, and every cell above that
 * has counted it; so what the link's own rows give up is what the other cells must lose.
 */
export async function eraseSome(draft: Draft, layout: Layout, link: { id: string; owner: string }): Promise<boolean> {
  const own = linkSubject(link.id);
  const prefix = `${link.id} `;
  const isLink = (name: string) => name.startsWith(prefix);
  await withdraw(draft, layout.inbox.key, isLink);

  const counts = await countByQuarter(draft, layout, own, isLink);
  const shares = [...counts.values()].sort((a, b) => a.quarter - b.quarter).slice(0, QUARTERS_AT_ONCE);
  const [first, last] = [shares[0], shares.at(-1)];
  if (!first || !last) {
    for (const level of SPANS.keys()) {
      draft.changes.clear.push(layout.cell(own, level, 0).key, layout.bufferUnder(own, level, 0).gauge.key);
    }
    return false;
  }
  const window: Quarters = [first.quarter, last.quarter + 1];
  const wanted: HitFilter = (name, _, quarter) => within(window, quarter) && isLink(name);
  const withdrawFrom = async (keys: string[]) =>
    (await Promise.all(keys.map((key) => withdraw(draft, key, wanted)))).flat();

  /** Takes the link's hits out of a subject's buffers and timeline. Each level gets those that never reached it. */
  async function drain(subject: Subject): Promise<Hit[][]> {
    const above = [await withdrawFrom(layout.path(subject).slice(1))];
    const waiting = groupBy(above[0] as Hit[], (hit) => hit.quarter);
    await Promise.all(
      shares.map(async ({ quarter, clicks, bots }) => {
        const page = await draft.edit({ key: layout.timeline(subject), part: Math.floor(quarter / PAGE) }, pageCodec);
        const hits = waiting.get(quarter) ?? [];
        page.add(quarter, hits.length - clicks, hits.filter((hit) => hit.bot).length - bots);
      }),
    );
    for (const [level, span] of SPANS.slice(0, FINEST).entries()) {
      const indexes = new Set(shares.map(({ quarter }) => Math.floor(quarter / span)));
      const taken = await withdrawFrom(Array.from(indexes, (index) => layout.bufferUnder(subject, level, index).key));
      above.push(taken.concat(above[level] as Hit[]));
    }
    return above;
  }

  for (const hit of (await drain(own))[FINEST] as Hit[]) counts.get(hit.quarter)?.summary.add([hit]);
  for (const row of await draft.read({ key: layout.cell(own, FINEST, 0).key, parts: window })) {
    counts.get(row.part)?.summary.mergeEncoded(row.data);
    draft.replace(row, row.data, undefined);
  }
  // Where the finest rows have expired, the timeline still knows how many clicks there were.
  for (const share of shares) share.summary.clicks = share.clicks;

  for (const subject of [ownerSubject(link.owner), EVERYBODY]) {
    const above = await drain(subject);
    const cells = SPANS.flatMap((span, level) => {
      const indexOf = ({ quarter }: { quarter: number }) => Math.floor(quarter / span);
      const uncounted = groupBy(above[level] as Hit[], indexOf);
      return Array.from(groupBy(shares, indexOf), async ([index, inCell]) => {
        const cell = await draft.edit(layout.cell(subject, level, index), summaryCodec(level));
        const gone = inCell.reduce((sum, { summary }) => sum.merge(summary), new Summary());
        cell.subtract(gone.subtract(new Summary().add(uncounted.get(index) ?? [])));
        cell.links.forget(isLink);
        for (const { summary } of inCell) cell.visitors.forget(summary.visitors);
      });
    });
    await Promise.all(cells);
  }
  return true;
}

/** A link's clicks that have left the inbox. */
async function countByQuarter(draft: Draft, layout: Layout, own: Subject, isLink: HitFilter) {
  const counts = new Map<number, Share>();
  // Only the first quarters are erased now, so the later ones need not be remembered.
  let horizon = Infinity;
  function add(quarter: number, clicks: number, bots: number) {
    if (quarter > horizon) return;
    const share = counts.get(quarter) ?? { quarter, clicks: 0, bots: 0, summary: new Summary() };
    counts.set(quarter, { ...share, clicks: share.clicks + clicks, bots: share.bots + bots });
  }
  const keys = [layout.timeline(own), ...layout.path(own).slice(1)];
  const [pages = [], ...buffers] = await Promise.all(keys.map((key) => draft.read({ key })));
  for (const { data, part } of pages.sort((a, b) => a.part - b.part)) {
    readPage(data, part, (quarter, clicks, bots) => {
      add(quarter, clicks, bots);
      if (counts.size === QUARTERS_AT_ONCE) horizon = Math.min(horizon, quarter);
    });
  }
  for (const { data } of buffers.flat()) {
    for (const { quarter, bot } of decodeHits(data, [], isLink)) add(quarter, 1, Number(bot));
  }
  return counts;
}
