import { batcher, type Click, type Delivery } from '@shortwire/core';

/** Bounds one transaction. */
const MOST_CLICKS = 50_000;

/** Makes one write of the deliveries that several partitions hand over at the same time. */
export function together(write: (deliveries: Delivery<Click>[]) => Promise<unknown>) {
  return batcher({
    async run(deliveries: Delivery<Click>[]) {
      let group: Delivery<Click>[] = [];
      let size = 0;
      for (const delivery of deliveries) {
        if (size > 0 && size + delivery.events.length > MOST_CLICKS) {
          await write(group);
          [group, size] = [[], 0];
        }
        group.push(delivery);
        size += delivery.events.length;
      }
      await write(group);
      return deliveries.map(() => undefined);
    },
    maxBatch: Infinity,
    maxWaiting: Infinity,
  });
}
