import type { Block } from './block.ts';

interface StoredHeaders {
  ids(): Promise<string[]>;
  read(ids: string[]): Promise<Block[]>;
}

/**
 * Lists the blocks, and reads each header once: reading them all would take most of a search's time. An old copy still
 * finds every term, because forgetting moves no page.
 */
export function cachedHeaders(stored: StoredHeaders): () => Promise<Block[]> {
  let known = new Map<string, Block>();
  return async () => {
    const before = known;
    const ids = await stored.ids();
    const missing = ids.filter((id) => !before.has(id));
    const blocks = ids
      .flatMap((id) => before.get(id) ?? [])
      .concat(missing.length > 0 ? await stored.read(missing) : []);
    known = new Map(blocks.map((block) => [block.id, block]));
    return blocks;
  };
}
