import { Fatal } from '../fatal.ts';
import { chunks } from '../lists/chunks.ts';
import type { Recount } from '../ports/rollups.ts';
import { firstDifference, mismatch } from './differences.ts';
import type { Ledger } from './ledger.ts';
import { allMarks } from './marks.ts';
import { ALL_TIME, type Quarters, startOf } from './quarters.ts';
import { Replay } from './replay.ts';
import { endRecount, type State } from './state.ts';
import { clip, type Era } from './tree/era.ts';
import { countLinks, gather, type Inquiry } from './tree/gather.ts';
import { Layout } from './tree/layout.ts';
import { EVERYBODY, linkSubject, ownerSubject } from './tree/subject.ts';

const LINKS_AT_ONCE = 1000;
/** Bounds memory. The clicks of any further links are compared as part of their owners'. */
const MOST_LINKS = 5_000_000;
const HEARTBEAT_EVERY_MS = 60_000;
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
  const replay = new Replay(marks);
  /** Whose clicks were replayed, and so whom to compare: the name of each link by its id, and the owners. */
  const links = new Map<string, string>();
  const owners = new Set<string>();

  function ownRecount({ recount }: State) {
    if (recount?.generation === generation) return recount;
    throw new Fatal('Another rebuild or check of the stats has started, or this one stalled. Run it again, alone.');
  }
  const heartbeat = (state: State) => Object.assign(ownRecount(state), { seenAt: Date.now() });

  /** The same question to the stats in use and to the recount, at one moment. */
  async function askBoth<T>(range: Quarters, inquire: (eras: Era[]) => Inquiry<T>): Promise<[T, T]> {
    const { answer, state } = await ledger.ask<[T, T]>((eras) => {
      const [stored, recounted] = [inquire(clip(eras, range)), inquire(clip([era], range))];
      return {
        selectors: [...stored.selectors, ...recounted.selectors],
        answer: (found) => [stored.answer(found), recounted.answer(found)],
      };
    });
    if (Date.now() - ownRecount(state).seenAt > HEARTBEAT_EVERY_MS)
      await ledger.change(async (_, now) => heartbeat(now));
    return answer;
  }

  return {
    async add(deliveries) {
      const clicks = replay.take(deliveries);
      for (const { linkId, domain, code, owner } of clicks) {
        if (links.size < MOST_LINKS && !links.has(linkId)) links.set(linkId, domain ? `${domain}/${code}` : code);
        owners.add(owner);
      }
      await ledger.change(async (draft, state) => {
        heartbeat(state);
        await ledger.count(draft, state, [era], clicks);
      });
    },

    since() {
      const quarter = replay.firstWholeQuarter();
      return quarter > 0 ? startOf(quarter) : undefined;
    },

    uncounted: async () => replay.aheadOf(await ledger.change(allMarks)),

    async *differences() {
      const range: Quarters = [replay.firstWholeQuarter(), ALL_TIME[1]];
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
        const from = replay.firstWholeQuarter();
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
