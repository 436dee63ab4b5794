import type { Draft } from './rows/draft.ts';
import type { State } from './state.ts';

const KEY = 'purged';

/** The ids of all purged links. They are stored in order, so a process reads each once. */
export class PurgedLinks {
  readonly #ids = new Set<string>();

  async read(draft: Draft, state: State): Promise<ReadonlySet<string>> {
    if (state.purged < this.#ids.size) this.#ids.clear();
    if (state.purged > this.#ids.size) {
      const rows = await draft.read({ key: KEY, parts: [this.#ids.size, state.purged] });
      for (const { data } of rows) this.#ids.add(data.toString());
    }
    return this.#ids;
  }

  async add(draft: Draft, state: State, { id, owner }: { id: string; owner: string }) {
    if ((await this.read(draft, state)).has(id)) return;
    draft.changes.put.push({ key: KEY, part: state.purged++, data: Buffer.from(id) });
    state.erasing.push({ id, owner });
  }
}
