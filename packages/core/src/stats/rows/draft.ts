import { batcher } from '../../flow/batcher.ts';
import type { ReadRows, RowChanges, RowSelector, StatsRow, StatsRows } from '../../ports/stats-rows.ts';
import type { Codec } from './codec.ts';

export type Found = (selector: RowSelector) => StatsRow[];

/** Makes one read, and returns how to pick each selector's rows out of it. */
export async function find(read: ReadRows, selectors: readonly RowSelector[]): Promise<Found> {
  const byKey = new Map<string, Map<number, StatsRow>>();
  for (const row of await read(selectors)) byKey.set(row.key, (byKey.get(row.key) ?? new Map()).set(row.part, row));
  return ({ key, parts }) => {
    const rows = [...(byKey.get(key)?.values() ?? [])];
    return parts ? rows.filter(({ part }) => part >= parts[0] && part < parts[1]) : rows;
  };
}

export type RowPlace = Omit<StatsRow, 'data'>;

export const selectorOf = ({ key, part }: RowPlace): RowSelector => ({ key, parts: [part, part + 1] });

/** One transaction's work. Reads that are asked for together go to the store together, and see none of its changes. */
export class Draft {
  readonly changes: RowChanges = { clear: [], drop: [], put: [] };
  readonly read: (selector: RowSelector) => Promise<StatsRow[]>;
  readonly #edited = new Map<string, Promise<{ value: unknown; save(): void }>>();
  #ended = false;

  static run<T>(rows: StatsRows, work: (draft: Draft) => Promise<T>): Promise<T> {
    return rows.write(async (read) => {
      const draft = new Draft(read);
      try {
        const result = await work(draft);
        for (const { save } of await Promise.all(draft.#edited.values())) save();
        return { changes: draft.changes, result };
      } finally {
        draft.#ended = true;
      }
    });
  }

  private constructor(read: ReadRows) {
    this.read = batcher({
      run: async (selectors: RowSelector[]) => {
        // Work that runs side by side may go on for a while after one part of it has failed.
        if (this.#ended) throw new Error('The transaction has ended');
        return selectors.map(await find(read, selectors));
      },
      maxBatch: 500,
      maxWaiting: Infinity,
    });
  }

  /** A row's value, to change in place. Everyone who asks gets the same one, and it is stored at the end. */
  async edit<T>(place: RowPlace, codec: Codec<T>): Promise<T> {
    const name = `${place.part} ${place.key}`;
    const edited =
      this.#edited.get(name) ??
      this.read(selectorOf(place)).then(([row]) => {
        const value = codec.decode(row?.data);
        return { value, save: () => this.replace(place, row?.data, codec.encode(value)) };
      });
    this.#edited.set(name, edited);
    return (await edited).value as T;
  }

  replace({ key, part, until }: RowPlace, before: Buffer | undefined, after: Buffer | undefined) {
    if (after && !before?.equals(after)) this.changes.put.push({ key, part, until, data: after });
    if (before && !after) this.changes.drop.push({ key, part });
  }
}
