import { Problem } from '@shortwire/core';
import { buildBlock } from './block.ts';
import { entriesOf, intoBatches, totalWeight } from './entries.ts';
import type { SearchStorage } from './storage.ts';

export const BLOCK_WEIGHT = 8192;
const LOOK_EVERY = BLOCK_WEIGHT / 8;
/** Links made one by one leave a batch each. A search scans them quicker once they are joined. */
const CRUMB_WEIGHT = 16;
const MOST_CRUMBS = 200;

/**
 * Seals batches into blocks behind the appends. Call what it returns with the weight that each has written: that waits
 * only if sealing has fallen a block behind.
 */
export function sealer(storage: SearchStorage): (written: number) => Promise<void> {
  let unseen = LOOK_EVERY;
  let sealing: Promise<void> | undefined;

  async function sealAll() {
    unseen = 0;
    while ((await storage.backlog()) >= BLOCK_WEIGHT) {
      const batches = await storage.oldest(BLOCK_WEIGHT);
      if (totalWeight(batches) < BLOCK_WEIGHT) return;
      await storage.replace(batches, await buildBlock(batches.flatMap(entriesOf)));
      unseen = 0;
    }
    const crumbs = await storage.lighter(CRUMB_WEIGHT);
    if (crumbs.length > MOST_CRUMBS) await storage.replace(crumbs, intoBatches(crumbs.flatMap(entriesOf)));
  }

  return async (written) => {
    unseen += written;
    if (sealing && unseen >= BLOCK_WEIGHT) return sealing;
    if (unseen < LOOK_EVERY) return;
    sealing ??= sealAll()
      // The batches are still there to be searched, and a later append tries again.
      .catch((error) => (error instanceof Problem ? undefined : process.emitWarning(error)))
      .finally(() => {
        sealing = undefined;
      });
  };
}
