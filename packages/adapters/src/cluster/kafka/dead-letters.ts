import { chunks, EVENT_FORMAT, once } from '@shortwire/core';
import type { Batch, KafkaMessage } from 'kafkajs';
import { Counter } from 'prom-client';
import { prettifyError, ZodError } from 'zod';
import type { KafkaClient } from './client.ts';

export interface DeadLetter {
  message: KafkaMessage;
  error: unknown;
}

export type DeadLetters = (from: Batch, letters: DeadLetter[]) => Promise<void>;

const KEPT_BYTES = 256 * 1024;

const total = new Counter({
  name: 'shortwire_dead_letters_total',
  help: 'Records in a topic that were not valid events.',
  labelNames: ['topic'],
});

const reasonOf = (error: unknown) => (error instanceof ZodError ? prettifyError(error) : String(error)).slice(0, 300);

/** Sets invalid records aside. It never rejects: the record is still in its own topic, and must block nothing. */
export function deadLetters(client: KafkaClient, retentionDays: number): DeadLetters {
  const topic = `${client.namespace}.dead-letters.v${EVENT_FORMAT}`;
  const prepare = once(() => client.ensureTopic(topic, retentionDays, 1));
  return async (from, letters) => {
    total.inc({ topic: from.topic }, letters.length);
    const where = { topic: from.topic, partition: from.partition, offset: letters[0]?.message.offset };
    client.log.warn({ ...where, records: letters.length }, `records that are not valid events go to ${topic}`);
    try {
      await prepare();
      // Few at a time: their headers are not counted towards the size of a batch.
      for (const some of chunks(letters, 200)) {
        const records = some.map(({ message, error }) => ({
          partition: 0,
          key: message.key?.subarray(0, 1024) ?? Buffer.alloc(0),
          value: message.value?.subarray(0, KEPT_BYTES) ?? Buffer.alloc(0),
          headers: {
            topic: from.topic,
            partition: `${from.partition}`,
            offset: message.offset,
            reason: reasonOf(error),
          },
        }));
        await client.send(topic, records);
      }
    } catch (err) {
      client.log.error({ ...where, err }, `could not write to ${topic}`);
    }
  };
}
