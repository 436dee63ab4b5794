import { Fatal } from '../fatal.ts';
import { chunks } from '../lists/chunks.ts';
import type { Recount } from '../ports/rollups.ts';
import { firstDifference, mismatch } from './differences.ts';
import type { Ledger } from './ledger.ts';
import { allMarks, believedQuarter, markName } from './marks.ts';
import { ALL_TIME, type Quarters, startOf } from './quarters.ts';
import { endRecount, type State } from './state.ts';
import { clip, countLinks, type Era, gather, type Inquiry } from './tree/gather.ts';
import { EVERYBODY, Layout, linkSubject, ownerSubject } from './tree/layout.ts';

const LINKS_AT_ONCE = 1000;
/** Bounds memory. The clicks of any further links are compared as part of their owners'. */
const MOST_LINKS = 5_000_000;
const SHOW_LIFE_EVERY_MS = 60_000;
/** A link with fewer clicks has no cells, so its count says all. */
const BUSY_LINK = 1000;

/** The marks at its start split the work: the recount counts what is at or below them, and `add` what is above. */
export async function startRecount(ledger: Ledger): Promise<Recount> {
  const { generation, marks } = await ledger.change(async (draft, state) => {
    endRecount(state);
    state.recount = { generation: ++state.lastGeneration, seenAt: Date.now() };
    return { generation: state.lastGeneration, marks: await allMarks(draft) };
  });
  const era: Era = { layout: new Layout(generation), quarters: ALL_TIME };
  /** By mark: the oldest click that the topic still has, and the last one. */
  const replayed = new Map<string, { first: number; quarter: number; last: number }>();
  const links = new Map<string, string>();
  const owners = new Set<string>();

  function ownRecount({ recount }: State) {
    if (recount?.generation === generation) return recount;
    throw new Fatal('Another rebuild or check of the stats has started, or this one stalled. Run it again, alone.');
  }
  const showLife = (state: State) => Object.assign(ownRecount(state), { seenAt: Date.now() });

  /** The first quarter after every click that was counted and that the topic has lost. */
  function firstWhole(): number {
    let quarter = 0;
    for (const [name, { first, latest, setback }] of marks) {
      const oldest = replayed.get(name);
      if (oldest && oldest.first <= first) continue;
      quarter = Math.max(quarter, 1 + Math.min(latest, oldest?.quarter ? oldest.quarter + setback : latest));
    }
    return quarter;
  }

  /** The same question to the stats in use and to the recount, at one moment. */
  async function askBoth<T>(range: Quarters, inquire: (eras: Era[]) => Inquiry<T>): Promise<[T, T]> {
    const { answer, state } = await ledger.ask<[T, T]>((eras) => {
      const [stored, recounted] = [inquire(clip(eras, range)), inquire(clip([era], range))];
      return {
        selectors: [...stored.selectors, ...recounted.selectors],
        answer: (found) => [stored.answer(found), recounted.answer(found)],
      };
    });
    if (Date.now() - ownRecount(state).seenAt > SHOW_LIFE_EVERY_MS)
      await ledger.change(async (_, now) => showLife(now));
    return answer;
  }

  return {
    async add(deliveries) {
      const now = Date.now();
      const clicks = deliveries.flatMap(({ partition, events }) =>
        events.filter((click) => {
          const name = markName(partition, click.source);
          const seen = replayed.get(name) ?? { first: click.sequence, quarter: believedQuarter(click, now), last: 0 };
          replayed.set(name, seen);
          if (click.sequence <= seen.last) return false;
          seen.last = click.sequence;
          if (click.linkId === '' || click.sequence > (marks.get(name)?.last ?? 0)) return false;
          if (links.size < MOST_LINKS && !links.has(click.linkId))
            links.set(click.linkId, `${click.domain}/${click.code}`.replace(/^\//, ''));
          owners.add(click.owner);
          return true;
        }),
      );
      await ledger.change(async (draft, state) => {
        showLife(state);
        await ledger.count(draft, state, [era], clicks);
      });
    },

    since: () => (firstWhole() > 0 ? startOf(firstWhole()) : undefined),

    async uncounted() {
      const now = await ledger.change(allMarks);
      return [...replayed].flatMap(([name, { last }]) => {
        const counted = now.get(name)?.last ?? 0;
        const [partition, ...source] = name.split(' ');
        const where = `source ${source.join(' ')} in partition ${partition}`;
        return counted < last ? `${where}: the stats have its clicks up to id ${counted}, the topic up to ${last}` : [];
      });
    },

    async *differences() {
      const range: Quarters = [firstWhole(), ALL_TIME[1]];
      const detailed = new Map([[EVERYBODY, 'all links']]);
      for (const owner of owners) detailed.set(ownerSubject(owner), `owner ${owner}`);
      const ids = [...links.keys()].sort((a, b) => Number(a) - Number(b));
      for (const some of chunks(ids, LINKS_AT_ONCE)) {
        const [stored, recounted] = await askBoth(range, (eras) => countLinks(eras, some));
        for (const [index, id] of some.entries()) {
          const [ours, theirs, name] = [stored[index] as number, recounted[index] as number, `link ${links.get(id)}`];
          if (ours !== theirs) yield `${name}, ${mismatch('clicks', ours, theirs)}`;
          else if (ours >= BUSY_LINK) detailed.set(linkSubject(id), name);
        }
      }
      // A range that starts among expired rows has breakdowns that lack some clicks, and rightly so.
      const { expiredBefore = -Infinity } = await ledger.state();
      const whole = range[0] === 0 || startOf(range[0]) >= expiredBefore;
      for (const [subject, name] of detailed) {
        const difference = firstDifference(...(await askBoth(range, (eras) => gather(eras, subject))), whole);
        if (difference) yield `${name}, ${difference}`;
      }
    },

    adopt: () =>
      ledger.change(async (_, state) => {
        ownRecount(state);
        const from = firstWhole();
        state.retired.push(...state.eras.filter((old) => old.from >= from).map((old) => old.generation));
        state.eras = [...state.eras.filter((old) => old.from < from), { generation, from }];
        state.recount = undefined;
      }),

    async close() {
      await ledger.change(async (_, state) => {
        if (state.recount?.generation === generation) endRecount(state);
      });
      await ledger.dropRetired();
    },
  };
}
