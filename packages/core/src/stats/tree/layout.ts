// Where things are kept. docs/stats.md has the picture.
import { startOf } from '../quarters.ts';
import type { RowPlace } from '../rows/draft.ts';
import { PAGE } from '../rows/timeline.ts';
import { scatter, scatterText } from '../scatter.ts';
import { EVERYBODY, isLinkSubject, type Subject } from './subject.ts';

/** A full buffer hands its hits to this many below it. */
const FAN_OUT = 32;
/** The depths at which a hash picks the buffer. */
const HASHED_LINK_DEPTHS = 6;
const HASHED_OWNER_DEPTHS = 3;

/**
 * Names the buffer at a depth on the way from the inbox to a subject, or nothing past the last. Links with neighbouring
 * ids share their buffers, since they are clicked and listed together.
 */
export function waypoint(subject: Subject, depth: number): string | undefined {
  if (subject === EVERYBODY) return undefined;
  const slots = FAN_OUT ** (depth + 1);
  if (isLinkSubject(subject)) {
    const id = Number(subject.slice(1));
    if (depth < HASHED_LINK_DEPTHS) return `l${depth}.${scatter(Math.floor(id / FAN_OUT ** 2)) % slots}`;
    if (depth === HASHED_LINK_DEPTHS) return `l${depth}.${Math.floor(id / FAN_OUT)}`;
    return depth === HASHED_LINK_DEPTHS + 1 ? subject : undefined;
  }
  if (depth < HASHED_OWNER_DEPTHS) return `o${depth}.${scatterText(subject) % slots}`;
  return depth === HASHED_OWNER_DEPTHS ? subject : undefined;
}

/** The quarters in a cell of each level: about six weeks, 64 hours, 4 hours and 15 minutes. */
export const SPANS = [PAGE, 256, 16, 1] as const;
export const FINEST = SPANS.length - 1;

export const spanAt = (level: number): number => SPANS[level] as number;

/** Hits that wait, a chunk to a row, until there are enough to be worth passing on. */
export interface HitBuffer {
  key: string;
  /** The row that says how full it and its siblings are. */
  gauge: RowPlace;
  until?: number;
}

/** The keys of one generation of the stats. A rebuild makes a new one beside those in use. */
export class Layout {
  readonly inbox: HitBuffer;
  /** All its keys sort between these. */
  readonly bounds: readonly [string, string];
  readonly #prefix: string;

  constructor(generation: number) {
    this.#prefix = `${generation}/`;
    this.bounds = [this.#prefix, `${generation}0`];
    this.inbox = { key: `${this.#prefix}inbox`, gauge: { key: `${this.#prefix}gauge`, part: 0 } };
  }

  buffer(name: string, parent: HitBuffer): HitBuffer {
    return { key: this.#prefix + name, gauge: { key: `${parent.key}/gauge`, part: 0 } };
  }

  /** The buffers that may hold a subject's hits which are in none of its cells yet, from the inbox down. */
  path(subject: Subject): string[] {
    const keys = [this.inbox.key];
    for (let name = waypoint(subject, 0); name; name = waypoint(subject, keys.length - 1)) {
      keys.push(this.#prefix + name);
    }
    return keys;
  }

  /** Its parts are pages. */
  timeline(subject: Subject): string {
    return `${this.#prefix}${subject}/t`;
  }

  cell(subject: Subject, level: number, index: number): RowPlace {
    const until = level === FINEST ? startOf(index + 1) : undefined;
    return { key: `${this.#prefix}${subject}/c${level}`, part: index, until };
  }

  /** Holds the hits that a cell has counted and the cells under it have not. */
  bufferUnder(subject: Subject, level: number, index: number): HitBuffer {
    return {
      key: `${this.#prefix}${subject}/b${level}.${index}`,
      gauge: { key: `${this.#prefix}${subject}/g${level}`, part: Math.floor(index / 16) },
      until: level === FINEST - 1 ? startOf((index + 1) * spanAt(level)) : undefined,
    };
  }
}
