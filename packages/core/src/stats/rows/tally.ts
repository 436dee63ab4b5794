/** How many names a stored tally keeps, unless told otherwise. There are fewer countries than this. */
const MOST_NAMES = 256;

interface Entry {
  clicks: number;
  /** The part of the tally's `doubt` that this name is clear of, because it was being counted. */
  cleared: number;
}

export type PackedTally = [doubt: number, names: string[], clicks: number[], cleared: number[]];

export interface Ranked {
  name: string;
  clicks: number;
  /** How many more it may have had. */
  doubt: number;
}

/**
 * Clicks by name, exact until it is stored with too many names. Then it keeps those with the most clicks and, as in the
 * Misra-Gries summary, those that may have the most, so a name that rises late or slowly still gets in.
 */
export class Tally {
  readonly #entries = new Map<string, Entry>();
  /** The most clicks that a name which is not here can have had. */
  doubt = 0;

  add(name: string, clicks = 1, cleared = 0) {
    const entry = this.#entries.get(name);
    if (!entry) return void this.#entries.set(name, { clicks, cleared });
    entry.clicks += clicks;
    entry.cleared += cleared;
  }

  merge(other: Tally) {
    this.doubt += other.doubt;
    for (const [name, { clicks, cleared }] of other.#entries) this.add(name, clicks, cleared);
  }

  mergePacked([doubt, names, clicks, cleared]: PackedTally) {
    this.doubt += doubt;
    for (let index = 0; index < names.length; index++) {
      this.add(names[index] as string, clicks[index], cleared[index]);
    }
  }

  subtract(other: Tally) {
    for (const [name, { clicks }] of other.#entries) {
      const entry = this.#entries.get(name);
      if (entry && entry.clicks > clicks) entry.clicks -= clicks;
      else this.#entries.delete(name);
    }
  }

  forget(isGone: (name: string) => boolean) {
    for (const name of this.#entries.keys()) if (isGone(name)) this.#entries.delete(name);
  }

  /** Most clicks first, then by name. */
  ranked(): Ranked[] {
    const rows = Array.from(this.#entries, ([name, { clicks, cleared }]) => ({
      name,
      clicks,
      doubt: this.doubt - cleared,
    }));
    return rows.sort((a, b) => b.clicks - a.clicks || (a.name < b.name ? -1 : 1));
  }

  pack(most = MOST_NAMES): PackedTally {
    const names = [...this.#entries.keys()];
    const entries = [...this.#entries.values()];
    const kept = new Set<number>();
    if (entries.length <= most) for (const index of entries.keys()) kept.add(index);
    else {
      keepBest(kept, most / 2, entries, ({ clicks }) => clicks);
      keepBest(kept, most, entries, ({ clicks, cleared }) => clicks - cleared);
    }
    const rise = entries.reduce(
      (most, { clicks, cleared }, index) => (kept.has(index) ? most : Math.max(most, clicks - cleared)),
      0,
    );
    const places = [...kept];
    const doubt = this.doubt + rise;
    return [
      doubt,
      places.map((place) => names[place] as string),
      places.map((place) => (entries[place] as Entry).clicks),
      doubt === 0 ? [] : places.map((place) => (entries[place] as Entry).cleared + rise),
    ];
  }
}

/** Fills `kept` up to `size` with the places of the best entries not yet in it. Among equals the older wins. */
function keepBest(kept: Set<number>, size: number, entries: Entry[], score: (entry: Entry) => number) {
  const scores = new Float64Array(entries.length);
  for (let index = 0; index < scores.length; index++) scores[index] = score(entries[index] as Entry);
  for (const index of kept) scores[index] = -Infinity;
  const least = scores.toSorted().at(kept.size - size) as number;
  for (let index = 0; index < scores.length; index++) if ((scores[index] as number) > least) kept.add(index);
  for (let index = 0; kept.size < size; index++) if (scores[index] === least) kept.add(index);
}
