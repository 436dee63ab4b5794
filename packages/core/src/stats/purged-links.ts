import type { Draft } from './rows/draft.ts';
import type { State } from './state.ts';

const KEY = 'purged';

/** The ids of all purged links. They are stored in order, so a process reads each once. */
export class PurgedLinks {
  #ids = new Set<string>();

  async read(draft: Draft, state: State): Promise<ReadonlySet<string>> {
    if (state.purged < this.#ids.size) this.#ids = new Set();
    const ids = this.#ids;
    if (state.purged > ids.size) {
      for (const { data } of await draft.read({ key: KEY, parts: [ids.size, state.purged] })) ids.add(data.toString());
    }
    return ids;
  }

  async add(draft: Draft, state: State, { id, owner }: { id: string; owner: string }) {
    if ((await this.read(draft, state)).has(id)) return;
    draft.changes.put.push({ key: KEY, part: state.purged++, data: Buffer.from(id) });
    state.erasing.push({ id, owner });
  }
}
