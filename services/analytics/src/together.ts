import { batcher, type ClickDelivery } from '@shortwire/core';

/** Of one transaction. */
const MOST_CLICKS = 50_000;
const FEWEST_CLICKS = 1000;

/**
 * Makes one write of the deliveries that several partitions hand over at the same time. Clicks scattered over months
 * touch many rows, and a store may fail so large a transaction every time; so after a failure, writes are smaller.
 */
export function together(write: (deliveries: ClickDelivery[]) => Promise<unknown>) {
  let size = MOST_CLICKS;

  async function writeGroup(group: ClickDelivery[]) {
    try {
      await write(group);
      size = Math.min(MOST_CLICKS, Math.ceil(size * 1.1));
    } catch (error) {
      size = Math.max(FEWEST_CLICKS, size >> 2);
      throw error;
    }
  }

  return batcher({
    async run(deliveries: ClickDelivery[]) {
      let group: ClickDelivery[] = [];
      let room = size;
      for (const { partition, events } of deliveries) {
        for (let start = 0; start < events.length; ) {
          const taken = events.slice(start, start + room);
          group.push({ partition, events: taken });
          start += taken.length;
          room -= taken.length;
          if (room > 0) continue;
          await writeGroup(group);
          [group, room] = [[], size];
        }
      }
      if (group.length > 0) await writeGroup(group);
      return deliveries.map(() => undefined);
    },
    maxBatch: Infinity,
    maxWaiting: Infinity,
  });
}
