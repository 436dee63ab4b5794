import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '@shortwire/infra';
import kafkajs from 'kafkajs';
import { eventually } from '../../support/index.ts';
import { clickSource, times } from '../clicking.ts';

const require = createRequire(import.meta.url);
const EXAMPLE = fileURLToPath(new URL('../../../examples/count-clicks.js', import.meta.url));

export function consumers(deployment, tools) {
  if (deployment.servers) return onKafka(deployment, tools);
  fromCursor(deployment, tools);

  test('the AsyncAPI document is valid, and real events fit it', async () => {
    const link = await tools.newLink();
    await tools.click(link, [{}]);
    const { body } = await tools.get('/v1/asyncapi.json', null);
    const { Parser } = require('@asyncapi/parser');
    const errors = (await new Parser().validate(body)).filter(({ severity }) => severity === 0);
    expect(errors).toEqual([]);
    const ajv = new (require('ajv'))({ validateFormats: false });
    for (const [topic, { address, messages }] of Object.entries(body.channels)) {
      const fits = ajv.compile(Object.values(messages)[0].payload);
      const [event] = (await tools.get(`/v1/events?topic=${topic}&limit=1`)).body.events;
      expect(address).toBe(`${deployment.namespace}.${topic}.v1`);
      expect([event, { ...event, added: 1 }, { ...event, data: {} }].map((each) => fits(each))).toEqual([
        true,
        true,
        false,
      ]);
    }
  });
}

function fromCursor(deployment, { newOwner, newLink, click, get }) {
  async function readAll(topic, key, cursor = '0') {
    const events = [];
    for (let more = true; more; ) {
      const { body } = await get(`/v1/events?topic=${topic}&limit=3&cursor=${cursor}`, key);
      expect(body.events.length).toBeLessThanOrEqual(3);
      events.push(...body.events);
      ({ more, nextCursor: cursor } = body);
    }
    return { events, cursor };
  }

  test("a cursor gives each of the caller's events once, and goes on later", async () => {
    const { key } = await newOwner();
    const [first, second] = [await newLink(key), await newLink(key)];
    await click(first, times(7, Object));
    await click(await newLink(), [{}]);
    const clicks = await readAll('clicks', key);
    expect(clicks.events.map(({ id, data }) => [id, data.code])).toEqual(times(7, (at) => [`${at + 1}`, first.code]));
    await click(second, [{}]);
    expect((await readAll('clicks', key, clicks.cursor)).events).toMatchObject([{ data: { code: second.code } }]);
    expect((await readAll('links', key)).events).toMatchObject([{ data: first }, { data: second }]);
    expect((await get('/v1/events?topic=clicks&cursor=soon')).body.detail).toMatch(/nextCursor/);
  });

  test("a purge takes a link's clicks out of the log and its referrers off the disk", async () => {
    const { key } = await newOwner();
    const [purged, kept] = [await newLink(key), await newLink(key)];
    await click(purged, [{ referrer: 'https://private.example' }]);
    await click(kept, [{ referrer: 'https://public.example' }]);
    await deployment.api('DELETE', `/v1/links/${purged.code}?purge=true`);
    expect((await readAll('clicks', key)).events).toMatchObject([{ data: { code: kept.code } }]);
    const dir = deployment.process('query').dataDir;
    const files = readdirSync(dir).filter((name) => name.startsWith('stats.db'));
    const bytes = Buffer.concat(files.map((name) => readFileSync(join(dir, name))));
    expect(['public.example', 'private.example'].map((text) => bytes.includes(text))).toEqual([true, false]);
  });
}

function onKafka(deployment, { newLink, publish, counted, click, stats, get }) {
  const { namespace, servers } = deployment;
  const kafka = new kafkajs.Kafka({ brokers: servers.kafkaBrokers.split(','), logLevel: kafkajs.logLevel.NOTHING });

  test('a record that is no event goes to the dead letters and a metric, and blocks nothing', async () => {
    const values = ['not JSON', null, '{"type":"UrlClicked"}', Buffer.from([0xff, 0])];
    const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
    await producer.connect();
    const messages = values.map((value, index) => ({ value, partition: index % 2 }));
    await producer.send({ topic: `${namespace}.clicks.v1`, messages });
    await producer.disconnect();
    await click(await newLink(), [{}]);
    await eventually(async () => (await deployment.process('analytics').metric('shortwire_dead_letters_total')) === 4);
    const admin = kafka.admin();
    await admin.connect();
    await eventually(async () => {
      expect(await admin.fetchTopicOffsets(`${namespace}.dead-letters.v1`)).toMatchObject([{ high: '4' }]);
    }).finally(() => admin.disconnect());
  });

  test('the example consumer drops repeats, and arrives at the totals of the API', async () => {
    const links = [await newLink(), await newLink(), await newLink()];
    const next = clickSource();
    const clicks = times(100, (index) => next(links[index % 3]));
    await publish(clicks.slice(0, 70));
    await publish(clicks.slice(30));
    await Promise.all(links.map((link, index) => counted(link, index === 0 ? 34 : 33)));
    const { stdout } = await run(process.execPath, [EXAMPLE, servers.kafkaBrokers, namespace]);
    const totals = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const link of links) {
      expect(totals).toContainEqual({
        linkId: link.id,
        domain: null,
        code: link.code,
        clicks: (await stats(link)).clicks,
      });
    }
  });

  test('reading from a cursor points to the topic', async () => {
    expect((await get('/v1/events?topic=clicks')).body).toMatchObject({
      code: 'read_from_kafka',
      detail: expect.stringContaining(`${namespace}.clicks.v1`),
    });
  });
}
