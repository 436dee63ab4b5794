import { overlap, type Quarters } from '../quarters.ts';
import type { Layout } from './layout.ts';

/** A generation, and the time for which it answers. */
export interface Era {
  layout: Layout;
  quarters: Quarters;
}

/** The part of each era that lies in a range. */
export const clip = (eras: readonly Era[], range: Quarters): Era[] =>
  eras
    .map(({ layout, quarters }) => ({ layout, quarters: overlap(quarters, range) }))
    .filter(({ quarters: [from, to] }) => from < to);
