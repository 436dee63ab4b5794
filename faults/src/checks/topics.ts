import { randomUUID } from 'node:crypto';
import { type ClusterServers, eventually } from '@shortwire/infra';
import { kafkaOf, withKafkaAdmin } from '../stage/kafka.ts';
import type { Stage } from '../stage/stage.ts';

export interface CloudEvent {
  id: string;
  source: string;
  type: string;
  data: { id: string; linkId: string; code: string; url: string; version: number };
}

type Topic = 'links' | 'clicks';
type Handle = (event: CloudEvent) => void;

async function readKafka(servers: ClusterServers, topic: string, handle: Handle) {
  const bounds = await withKafkaAdmin(servers, (admin) => admin.fetchTopicOffsets(topic));
  const ends = new Map(bounds.flatMap(({ partition, low, high }) => (low === high ? [] : [[partition, Number(high)]])));
  const consumer = kafkaOf(servers).consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 });
  try {
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      async eachBatch({ batch }) {
        for (const { value } of batch.messages) handle(JSON.parse(String(value)));
        if (Number(batch.lastOffset()) + 1 >= (ends.get(batch.partition) ?? 0)) ends.delete(batch.partition);
      },
    });
    await eventually(() => ends.size === 0, { timeoutMs: 600_000 });
  } finally {
    await consumer.disconnect();
  }
}

/** Hands over all that a topic holds, as a team's own consumer would get it. */
export async function readTopic({ cluster, deployment }: Stage, topic: Topic, handle: Handle): Promise<void> {
  if (cluster) return readKafka(cluster.servers, `${deployment.namespace}.${topic}.v1`, handle);
  for (let page = { events: [] as CloudEvent[], nextCursor: '0', more: true }; page.more; page.events.forEach(handle)) {
    const path = `/v1/events?topic=${topic}&limit=1000&cursor=${page.nextCursor}`;
    page = (await deployment.api<typeof page>('GET', path)).body;
  }
}
