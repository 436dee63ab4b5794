import { type Logger, once } from '@shortwire/core';
import kafkajs, { type Admin, type Kafka, type KafkaConfig, type Message, type Producer } from 'kafkajs';
import './compression.ts';
import { notCreated, unavailable } from './failure.ts';

export interface KafkaOptions {
  brokers: string[];
  /** Of the topics that this client has to create. */
  partitions: number;
  replication?: number;
  ssl?: KafkaConfig['ssl'];
  sasl?: { mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512'; username: string; password: string };
}

export type KafkaRecord = Message & { key: string | Buffer; value: string | Buffer; partition: number };

// A broker refuses a partition's batch over about 1 MiB for good, and kafkajs does not split one.
const BATCH_BYTES = 800_000;
const RECORD_OVERHEAD = 32;
const DAY_MS = 86_400_000;

/** Measuring a text's UTF-8 would cost as much as encoding it. */
const mostBytes = (data: string | Buffer) => (typeof data === 'string' ? 3 : 1) * data.length;

/** The connections that a process's topics share. */
export class KafkaClient {
  readonly kafka: Kafka;
  readonly #admin: Admin;
  readonly #producer: Producer;
  readonly #connectAdmin = once(() => this.#admin.connect());
  readonly #connectProducer = once(() => this.#producer.connect());

  constructor(
    readonly options: KafkaOptions,
    readonly namespace: string,
    readonly log: Logger,
  ) {
    this.kafka = new kafkajs.Kafka({
      clientId: namespace,
      brokers: options.brokers,
      ssl: options.ssl,
      sasl: options.sasl as KafkaConfig['sasl'],
      connectionTimeout: 3000,
      requestTimeout: 10_000,
      // Callers try again for ever, and log why.
      retry: { retries: 2, initialRetryTime: 100 },
      logLevel: kafkajs.logLevel.NOTHING,
    });
    this.#admin = this.kafka.admin();
    // Not the idempotent producer: after a failed send it reuses a sequence number, and the broker drops the next batch.
    this.#producer = this.kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner:
        () =>
        ({ message }) =>
          message.partition as number,
      retry: { retries: 2, initialRetryTime: 100 },
    });
  }

  admin<T>(work: (admin: Admin) => Promise<T>): Promise<T> {
    return this.#connectAdmin()
      .then(() => work(this.#admin))
      .catch(unavailable);
  }

  /** Creates the topic unless it exists. One that an administrator made is left as it is. */
  ensureTopic(topic: string, retentionDays: number, partitions = this.options.partitions): Promise<void> {
    return this.admin(async (admin) => {
      if ((await admin.listTopics()).includes(topic)) return;
      const replicationFactor = this.options.replication ?? Math.min(3, (await admin.describeCluster()).brokers.length);
      const configEntries = [
        { name: 'retention.ms', value: String(retentionDays * DAY_MS) },
        // A broker refuses a producer's time that is an hour ahead, and deletes early what is stamped too old.
        { name: 'message.timestamp.type', value: 'LogAppendTime' },
        { name: 'min.insync.replicas', value: replicationFactor >= 3 ? '2' : '1' },
      ];
      await admin
        .createTopics({
          topics: [{ topic, numPartitions: partitions, replicationFactor, configEntries }],
          waitForLeaders: false,
        })
        .catch((error) => notCreated(topic, error));
      // A broker may not have heard of it yet, or not yet lead its partitions.
      const until = performance.now() + 5000;
      while (performance.now() < until && !(await admin.fetchTopicOffsets(topic).catch(() => undefined))) {
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    });
  }

  /** Sends records in order, one request at a time, and resolves once every in-sync replica has them all. */
  async send(topic: string, records: readonly KafkaRecord[]): Promise<void> {
    let messages: KafkaRecord[] = [];
    const bytes = new Map<number, number>();
    for (const record of records) {
      const size = mostBytes(record.key) + mostBytes(record.value) + RECORD_OVERHEAD;
      if ((bytes.get(record.partition) ?? 0) + size > BATCH_BYTES) {
        await this.#request(topic, messages, [...bytes.keys()]);
        messages = [];
        bytes.clear();
      }
      messages.push(record);
      bytes.set(record.partition, (bytes.get(record.partition) ?? 0) + size);
    }
    await this.#request(topic, messages, [...bytes.keys()]);
  }

  async #request(topic: string, messages: KafkaRecord[], partitions: number[]) {
    if (messages.length === 0) return;
    const answers = await this.#connectProducer()
      .then(() => this.#producer.send({ topic, messages, acks: -1, timeout: 8000 }))
      .catch(unavailable);
    // kafkajs leaves out, with no error, the records of a partition whose leader it does not know.
    const missed = partitions.find((partition) => !answers.some((answer) => answer.partition === partition));
    if (missed !== undefined) unavailable(new Error(`Partition ${missed} of ${topic} has no leader`));
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#producer.disconnect(), this.#admin.disconnect()]);
  }
}
