import { randomUUID } from 'node:crypto';
import { once, type Topic } from '@shortwire/core';
import type { KafkaMessage } from 'kafkajs';
import murmurhash from 'murmurhash';
import type { KafkaClient } from './client.ts';
import { consume } from './consume.ts';
import type { DeadLetter, DeadLetters } from './dead-letters.ts';
import { replay } from './replay.ts';

export interface TopicSpec<T> {
  /** Without the namespace. */
  name: string;
  retentionDays: number;
  keyOf(event: T): string;
  encode(event: T): unknown;
  /** Throws, saying why, unless the JSON is a valid event. */
  decode(json: unknown): T;
}

const PARTITION_COUNT_MS = 60_000;

/** As Kafka's own Java client places a key. */
const partitionOf = (key: string, partitions: number) =>
  (murmurhash.v2(Buffer.from(key), 0x9747b28c) & 0x7fffffff) % partitions;

export function kafkaTopic<T>(client: KafkaClient, spec: TopicSpec<T>, deadLetters: DeadLetters): Topic<T> {
  const topic = `${client.namespace}.${spec.name}`;
  const prepare = once(() => client.ensureTopic(topic, spec.retentionDays));
  let counted = { partitions: 0, at: -Infinity };

  async function partitions() {
    if (performance.now() - counted.at > PARTITION_COUNT_MS) {
      await prepare();
      const { topics } = await client.admin((admin) => admin.fetchTopicMetadata({ topics: [topic] }));
      counted = { partitions: topics[0]?.partitions.length ?? 1, at: performance.now() };
    }
    return counted.partitions;
  }

  function decode(messages: KafkaMessage[]) {
    const events: T[] = [];
    const invalid: DeadLetter[] = [];
    for (const message of messages) {
      try {
        events.push(spec.decode(JSON.parse(String(message.value))));
      } catch (error) {
        invalid.push({ message, error });
      }
    }
    return { events, invalid };
  }

  return {
    partitions,

    async publish(events, pinned) {
      await prepare();
      const count = pinned ?? (await partitions());
      const records = events.map((event) => {
        const key = spec.keyOf(event);
        return { key, value: JSON.stringify(spec.encode(event)), partition: partitionOf(key, count) };
      });
      await client.send(topic, records);
    },

    consume: (group, handle) =>
      consume(client, {
        topic,
        groupId: `${client.namespace}.${group}`,
        prepare,
        async handle(batch) {
          const { events, invalid } = decode(batch.messages);
          await handle({ partition: batch.partition, events, lag: Number(batch.offsetLag()) });
          if (invalid.length > 0) await deadLetters(batch, invalid);
        },
      }),

    async replay(handle) {
      await prepare();
      await replay(client, topic, (batch) =>
        handle({ partition: batch.partition, events: decode(batch.messages).events, lag: Number(batch.offsetLag()) }),
      );
    },

    async listen(handle) {
      await prepare();
      const ends = await client.admin((admin) => admin.fetchTopicOffsets(topic));
      return consume(client, {
        topic,
        // kafkajs cannot read without a group. This one commits nothing, so the broker forgets it.
        groupId: `${client.namespace}.listener.${randomUUID()}`,
        prepare,
        offsets: new Map(ends.map(({ partition, high }) => [partition, high])),
        handle: (batch) => handle(decode(batch.messages).events),
      });
    },
  };
}
