import { type Click, isErased } from '../click/click.ts';
import type { RowChanges, StatsRows } from '../ports/stats-rows.ts';
import { PurgedLinks } from './purged-links.ts';
import { within } from './quarters.ts';
import { Draft, find, selectorOf } from './rows/draft.ts';
import { toHits } from './rows/hit.ts';
import { erasOf, STATE_ROW, type State, stateCodec } from './state.ts';
import type { Era } from './tree/era.ts';
import type { Inquiry } from './tree/gather.ts';
import { Layout } from './tree/layout.ts';
import { type BufferSizes, pour } from './tree/pour.ts';

const DROPS_AT_ONCE = 500;

/** The stats' rows, read and written by what the state row says. */
export class Ledger {
  readonly purged = new PurgedLinks();
  #turn: Promise<unknown> = Promise.resolve();
  #lastSeen = stateCodec.decode();

  constructor(
    readonly rows: StatsRows,
    readonly sizes: BufferSizes,
  ) {}

  /** One transaction. Those of one process take turns in the order asked for. */
  change<T>(work: (draft: Draft, state: State) => Promise<T>): Promise<T> {
    const changed = this.#turn.then(() =>
      Draft.run(this.rows, async (draft) => work(draft, await draft.edit(STATE_ROW, stateCodec))),
    );
    this.#turn = changed.catch(() => {});
    return changed;
  }

  /** Adds clicks, bar those of purged links, to the eras in which they happened. */
  async count(draft: Draft, state: State, eras: readonly Era[], clicks: readonly Click[]): Promise<void> {
    const purged = await this.purged.read(draft, state);
    const hits = toHits(clicks.filter((click) => !isErased(click) && !purged.has(click.linkId)));
    for (const { layout, quarters } of eras) {
      const inEra = hits.filter(({ quarter }) => within(quarters, quarter));
      await pour(draft, layout, this.sizes, inEra);
    }
  }

  /** Answers from one read. That brings the state along, and is made again in the rare case that the eras changed. */
  async ask<T>(inquire: (eras: Era[]) => Inquiry<T>): Promise<{ answer: T; state: State }> {
    for (;;) {
      const assumed = this.#lastSeen;
      const { selectors, answer } = inquire(erasOf(assumed));
      const found = await find(this.rows.read, [selectorOf(STATE_ROW), ...selectors]);
      const state = stateCodec.decode(found(STATE_ROW)[0]?.data);
      this.#lastSeen = state;
      if (JSON.stringify(state.eras) === JSON.stringify(assumed.eras)) return { answer: answer(found), state };
    }
  }

  async state(): Promise<State> {
    return (await this.ask(() => ({ selectors: [], answer() {} }))).state;
  }

  /** Drops rows, a few to a transaction, until no more are found. */
  async dropAll(findSome: (limit: number) => Promise<RowChanges['drop']>): Promise<void> {
    for (;;) {
      const places = await findSome(DROPS_AT_ONCE);
      if (places.length === 0) return;
      await this.change(async ({ changes }) => changes.drop.push(...places));
    }
  }

  async dropRetired(): Promise<void> {
    for (const generation of (await this.state()).retired) {
      await this.dropAll((limit) => this.rows.between(...new Layout(generation).bounds, limit));
      await this.change(async (_, state) => {
        state.retired = state.retired.filter((other) => other !== generation);
      });
    }
  }
}
