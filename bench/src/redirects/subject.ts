import type { Bench } from '../bench.ts';
import type { ShortLink } from '../traffic.ts';

/** A running server of redirects. */
export interface Redirector {
  port: number;
  links: ShortLink[];
  /** Resolves when it has done the work that it put off for the `answered` so far. The clock runs until then. */
  drain?(answered: number): Promise<unknown>;
  /** How many clicks it recorded, once it has taken in the `answered`. */
  clicks?(answered: number): Promise<number>;
}

export type Subject = (bench: Bench, linkCount: number) => Promise<Redirector>;
