import { randomUUID } from 'node:crypto';
import { Problem } from '@shortwire/core';
import type { Batch } from 'kafkajs';
import type { KafkaClient } from './client.ts';
import { consume } from './consume.ts';

/** Hands over a topic's batches from its start, until every partition has reached what is now its end. */
export async function replay(client: KafkaClient, topic: string, handle: (batch: Batch) => Promise<void>) {
  const bounds = () => client.admin((admin) => admin.fetchTopicOffsets(topic));
  const filled = (await bounds()).filter(({ low, high }) => Number(low) < Number(high));
  const ends = new Map(filled.map(({ partition, high }) => [partition, Number(high)]));
  if (ends.size === 0) return;
  const offsets = new Map<number, string>();

  async function refuseGap(batch: Batch) {
    const next = Number(offsets.get(batch.partition) ?? Infinity);
    if (Number(batch.firstOffset()) <= next) return;
    // Transaction markers leave gaps too, so ask where the partition starts now.
    if ((await bounds()).some(({ partition, low }) => partition === batch.partition && Number(low) > next)) {
      throw new Problem('unavailable', `Kafka deleted old records of ${topic} while they were being read. Try again.`);
    }
  }

  let stop = async () => {};
  await new Promise<void>((resolve, reject) => {
    ({ stop } = consume(client, {
      topic,
      groupId: `${client.namespace}.replay.${randomUUID()}`,
      prepare: async () => {},
      offsets,
      async handle(batch) {
        try {
          await refuseGap(batch);
          await handle(batch);
        } catch (error) {
          reject(error);
          // The consumer must not go on to the next batch while it is being stopped.
          throw error;
        }
      },
      passed(partition, lastOffset) {
        if (lastOffset + 1 >= (ends.get(partition) ?? 0)) ends.delete(partition);
        if (ends.size === 0) resolve();
      },
    }));
  }).finally(() => stop());
}
