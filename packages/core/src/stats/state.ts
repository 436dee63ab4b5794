import { Fatal } from '../fatal.ts';
import { ALL_TIME } from './quarters.ts';
import { type Codec, jsonCodec } from './rows/codec.ts';
import type { Era } from './tree/era.ts';
import { Layout } from './tree/layout.ts';

const FORMAT = 1;

/** The one row that says which others count. */
export interface State {
  format: number;
  /** Oldest first. Each answers from its quarter up to the next one's. A rebuild adds one. */
  eras: { generation: number; from: number }[];
  /** The generation that a recount is filling, and when it last showed that it is alive. */
  recount?: { generation: number; seenAt: number };
  /** Generations whose rows are still to be dropped. */
  retired: number[];
  lastGeneration: number;
  /** Before this time the finest rows may have been dropped. */
  expiredBefore?: number;
  /** How many links were ever purged. */
  purged: number;
  /** Purged links whose clicks are still being erased. */
  erasing: { id: string; owner: string }[];
}

export const STATE_ROW = { key: 'state', part: 0 };

const json = jsonCodec<State>(() => ({
  format: FORMAT,
  eras: [{ generation: 0, from: 0 }],
  retired: [],
  lastGeneration: 0,
  purged: 0,
  erasing: [],
}));

export const stateCodec: Codec<State> = {
  encode: json.encode,
  decode(data) {
    const state = json.decode(data);
    if (state.format === FORMAT) return state;
    throw new Fatal(`The stats have format ${state.format}, from a later Shortwire. This one reads ${FORMAT}.`);
  },
};

export const erasOf = ({ eras }: State): Era[] =>
  eras.map(({ generation, from }, index) => ({
    layout: new Layout(generation),
    quarters: [from, eras[index + 1]?.from ?? ALL_TIME[1]],
  }));

/** The eras in use and, for all time, the one being recounted. */
export const erasWritten = (state: State): Era[] =>
  state.recount
    ? [...erasOf(state), { layout: new Layout(state.recount.generation), quarters: ALL_TIME }]
    : erasOf(state);

export function endRecount(state: State) {
  if (state.recount) state.retired.push(state.recount.generation);
  state.recount = undefined;
}
