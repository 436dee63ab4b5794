// Reads the clicks topic from its start to its present end with a stock Kafka client, and prints each link's total.
//
//   node examples/count-clicks.js localhost:9092 [namespace]
import { randomUUID } from 'node:crypto';
import kafkajs from 'kafkajs';

const [brokers, namespace = 'shortwire'] = process.argv.slice(2);
if (!brokers) {
  console.error('Usage: node count-clicks.js BROKER[,BROKER…] [NAMESPACE]');
  process.exit(2);
}
const topic = `${namespace}.clicks.v1`;
const kafka = new kafkajs.Kafka({ brokers: brokers.split(','), logLevel: kafkajs.logLevel.NOTHING });

// Within a partition, the ids of one source rise. So one number for each pair tells a repeat from a new click.
// A consumer that keeps its results must store these marks in the same transaction.
const marks = new Map();
// By link id, since a deleted link's code can be taken again.
const totals = new Map();

function count(partition, event) {
  const stream = `${partition} ${event.source}`;
  if (Number(event.id) <= (marks.get(stream) ?? 0)) return;
  marks.set(stream, Number(event.id));
  const { linkId, domain, code } = event.data;
  totals.set(linkId, { linkId, domain, code, clicks: (totals.get(linkId)?.clicks ?? 0) + 1 });
}

// Anyone can write to a topic. /v1/asyncapi.json has the whole schema, for a stricter check.
function parse(value) {
  try {
    const event = JSON.parse(value);
    return event.type === 'UrlClicked' && event.data.linkId ? event : undefined;
  } catch {
    return undefined;
  }
}

const admin = kafka.admin();
await admin.connect();
const filled = (await admin.fetchTopicOffsets(topic)).filter(({ low, high }) => low !== high);
const ends = new Map(filled.map(({ partition, high }) => [partition, Number(high)]));
await admin.disconnect();

const consumer = kafka.consumer({ groupId: `count-clicks-${randomUUID()}`, maxWaitTimeInMs: 200 });
await consumer.connect();
await consumer.subscribe({ topic, fromBeginning: true });
await new Promise((resolve, reject) => {
  if (ends.size === 0) return resolve();
  consumer.on(consumer.events.CRASH, ({ payload }) => reject(payload.error));
  consumer.run({
    autoCommit: false,
    async eachMessage({ partition, message }) {
      const event = parse(message.value);
      if (event) count(partition, event);
      if (Number(message.offset) + 1 >= ends.get(partition)) ends.delete(partition);
      if (ends.size === 0) resolve();
    },
  });
});
await consumer.disconnect();

for (const total of totals.values()) console.log(JSON.stringify(total));
