import { clusterServers, describeCluster, eventually, freshNamespace, tempDir } from '@shortwire/infra/testing';
import { clusterAdapters } from './cluster/index.ts';
import { embeddedAdapters } from './embedded/index.ts';

const log = { info() {}, warn() {}, error() {} };
const common = { log, clickRetentionDays: 1, linkRetentionDays: 1, baseUrl: 'http://localhost' };

let sequence = 0;
const clicks = (count, fields = {}) =>
  Array.from({ length: count }, () => ({
    source: '/test',
    sequence: ++sequence,
    time: 1_800_000_000_000 + sequence,
    linkId: String(sequence % 7),
    domain: sequence % 2 ? '' : 'example.org',
    code: `códe${sequence % 7}`,
    owner: 'team',
    url: 'https://example.com/',
    referrer: null,
    userAgent: 'agent "ÿ"',
    browser: 'Firefox',
    os: null,
    device: 'desktop',
    country: 'NP',
    bot: sequence % 3 === 0,
    visitor: '0123456789abcdef',
    ...fields,
  }));

const inOrder = (events) => events.toSorted((a, b) => a.sequence - b.sequence);

function topicContract(open) {
  let adapters;
  let topic;
  const published = [];
  const publish = (events) => topic.publish(events).then(() => published.push(...events));

  beforeAll(() => {
    adapters = open();
    topic = adapters.clicks();
  });
  afterAll(() => adapters.close());

  async function consumeUntil(group, last, before = () => {}) {
    const deliveries = [];
    const events = () => deliveries.flatMap((delivery) => delivery.events);
    const task = topic.consume(group, async (delivery) => {
      before();
      deliveries.push(delivery);
    });
    await eventually(() => events().length >= last).finally(() => task.stop());
    return { deliveries, events: events() };
  }

  test('a group gets everything from the start, unchanged, and each partition in order', async () => {
    await publish(clicks(500));
    // Megabytes for one key: more than a broker takes at once.
    await publish(clicks(400, { code: 'long', url: `https://example.com/${'x'.repeat(8000)}` }));
    const { deliveries, events } = await consumeUntil('first', published.length);
    expect(inOrder(events)).toEqual(published);
    for (let partition = 0; partition < (await topic.partitions()); partition++) {
      const share = deliveries.filter((delivery) => delivery.partition === partition).flatMap(({ events }) => events);
      expect(share).toEqual(inOrder(share));
    }
  });

  test('a group goes on from where it stopped, and a failed delivery comes again', async () => {
    const later = clicks(20);
    await publish(later);
    let failures = 0;
    const { events } = await consumeUntil('first', later.length, () => {
      if (failures++ === 0) throw new TypeError('A bug in the handler');
    });
    expect(inOrder(events)).toEqual(later);
  });

  test('a listener hears what is published after it began, and nothing earlier', async () => {
    const heard = [];
    const task = await topic.listen((events) => heard.push(...events));
    const later = clicks(20);
    await publish(later);
    await eventually(() => heard.length >= later.length).finally(() => task.stop());
    expect(inOrder(heard)).toEqual(later);
  });

  test('publishing over a pinned number of partitions uses no others', async () => {
    const pinned = clicks(20);
    await topic.publish(pinned, 1);
    const { deliveries } = await consumeUntil('second', published.length + pinned.length);
    const first = deliveries.filter(({ partition }) => partition === 0).flatMap(({ events }) => events);
    expect(first.slice(-pinned.length)).toEqual(pinned);
  });
}

describe('the clicks topic (embedded)', () => topicContract(() => embeddedAdapters({ ...common, dataDir: tempDir() })));

describeCluster('the clicks topic (cluster)', () =>
  topicContract(() => {
    const kafka = { brokers: clusterServers.kafkaBrokers.split(','), partitions: 3 };
    return clusterAdapters({ ...common, ...clusterServers, kafka, namespace: freshNamespace() });
  }),
);
