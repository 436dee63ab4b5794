import { type Counters, IDS_PER_BLOCK, once } from '@shortwire/core';
import { permute } from './feistel.ts';

export interface Id {
  id: string;
  /** The id's place in the installation's permutation, which is its Snowflake code. */
  scrambled: number;
}

const MOST_BLOCKS = 16;
/** Blocks that last less long than this are reserved twice as many at a time. */
const BRISK_MS = 1000;

/** Hands out ids from blocks reserved in the store, and reserves the next ones before these run out. */
export function idSource(counters: Counters): () => Promise<Id> {
  const installation = once(() => counters.installation());
  const spare: number[] = [];
  let codeKey = '';
  let first = 0;
  let scrambled: number[] = [];
  let used = IDS_PER_BLOCK;
  let count = 1;
  let reservedAt = -Infinity;
  let reserving: Promise<void> | undefined;

  async function reserveMore() {
    count = performance.now() - reservedAt < BRISK_MS ? Math.min(count * 2, MOST_BLOCKS) : Math.ceil(count / 2);
    ({ codeKey } = await installation());
    const block = await counters.reserveBlocks(count);
    reservedAt = performance.now();
    for (let offset = 0; offset < count; offset++) spare.push(block + offset);
  }

  function reserve() {
    reserving ??= reserveMore().finally(() => {
      reserving = undefined;
    });
    return reserving;
  }

  function open(block: number) {
    first = block * IDS_PER_BLOCK;
    const ids = Array.from({ length: IDS_PER_BLOCK }, (_, offset) => first + offset);
    scrambled = permute(codeKey, ids);
    used = 0;
  }

  return async () => {
    while (used === IDS_PER_BLOCK) {
      const block = spare.shift();
      if (block === undefined) await reserve();
      else open(block);
    }
    // If this fails, the request that finds no block left tries again and hears why.
    if (used === IDS_PER_BLOCK / 2 && spare.length <= count / 2) reserve().catch(() => {});
    return { id: String(first + used), scrambled: scrambled[used++] as number };
  };
}
