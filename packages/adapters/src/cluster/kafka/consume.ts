import { repeat, type Task } from '@shortwire/core';
import type { Batch } from 'kafkajs';
import type { KafkaClient } from './client.ts';

export interface ConsumeOptions {
  topic: string;
  groupId: string;
  /** Makes sure that the topic exists. */
  prepare(): Promise<unknown>;
  /** The next offset of each partition, for a consumer that keeps its own place. Absent: the group's commits. */
  offsets?: Map<number, string>;
  handle(batch: Batch): Promise<void> | void;
  /** Told of each batch that is done with, also of one that held only transaction markers. */
  passed?(partition: number, lastOffset: number): void;
}

const HEARTBEAT_MS = 1000;

/** The one consume loop. A batch is committed once it has been handled; after any failure a new consumer joins. */
export function consume(client: KafkaClient, options: ConsumeOptions): Task {
  const { topic, groupId, prepare, offsets, handle, passed } = options;
  return repeat({ name: `consuming ${topic}`, log: client.log, everyMs: 0 }, async (stopping) => {
    await prepare();
    const consumer = client.kafka.consumer({
      groupId,
      allowAutoTopicCreation: false,
      // The least that brokers allow by default: a killed member's partitions move on within seconds.
      sessionTimeout: 6000,
      rebalanceTimeout: 15_000,
      heartbeatInterval: HEARTBEAT_MS,
      maxWaitTimeInMs: 500,
      // A viral link fills one partition, and each fetch of it costs a write to the stats.
      maxBytesPerPartition: 16 * 2 ** 20,
      maxBytes: 32 * 2 ** 20,
      metadataMaxAge: 30_000,
      retry: { retries: 2, initialRetryTime: 100, restartOnFailure: async () => false },
    });
    let end = (_error?: Error) => {};
    const ended = new Promise<Error | undefined>((resolve) => {
      end = resolve;
    });
    const stop = () => end();
    stopping.addEventListener('abort', stop);
    consumer.on(consumer.events.CRASH, ({ payload }) => end(payload.error));
    consumer.on(consumer.events.END_BATCH_PROCESS, ({ payload }) =>
      passed?.(payload.partition, Number(payload.lastOffset)),
    );
    try {
      await consumer.connect();
      await consumer.subscribe({ topic, fromBeginning: true });
      if (stopping.aborted) return;
      const joining = consumer.run({
        autoCommit: offsets === undefined,
        partitionsConsumedConcurrently: 16,
        async eachBatch({ batch, heartbeat }) {
          // kafkajs has no heartbeat of its own while a handler runs. A rebalance shows again at the next fetch.
          const beating = setInterval(() => heartbeat().catch(() => {}), HEARTBEAT_MS);
          try {
            await handle(batch);
            offsets?.set(batch.partition, String(BigInt(batch.lastOffset()) + 1n));
          } finally {
            clearInterval(beating);
          }
        },
      });
      for (const [partition, offset] of offsets ?? []) consumer.seek({ topic, partition, offset });
      await joining;
      const error = await ended;
      if (error) throw error;
    } finally {
      stopping.removeEventListener('abort', stop);
      await consumer.disconnect();
    }
  });
}
