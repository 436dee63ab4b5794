import { describeCluster, eventually } from '@shortwire/infra/testing';
import { edited, eventOf, newLink, newMongo, purged, save, times } from '../../store/testing/stores.ts';

describeCluster('the outbox', () => {
  let place, relay, other;
  beforeAll(() => {
    place = newMongo();
    [relay, other] = [place.open(), place.open()];
  });
  afterAll(() => place.close());

  async function drainAll({ outbox }) {
    const published = [];
    while (await outbox.drain(async (events) => published.push(...events)));
    return published;
  }

  test('keeps events until they are published', async () => {
    const links = [newLink(), newLink()];
    await save(other, ...links, newLink({ code: links[0].code }));
    await expect(relay.outbox.drain(() => Promise.reject(new Error('no broker')))).rejects.toThrow('no broker');
    expect(await relay.outbox.oldest()).toBe(links[0].createdAt);
    expect(await drainAll(relay)).toEqual(links.map(eventOf));
    expect(await relay.outbox.oldest()).toBeUndefined();
  });

  test("gives each link's versions in order, while several nodes write", async () => {
    const published = [];
    const writing = Promise.all(
      times(4, async () => {
        for (let link = newLink(); link.version <= 8; link = edited(link))
          await save(link.version % 2 ? relay : other, link);
      }),
    );
    await eventually(async () => published.push(...(await drainAll(relay))) === 32, { intervalMs: 5 });
    await writing;
    for (const { link } of published) {
      const versions = published.filter((event) => event.link.id === link.id).map((event) => event.link.version);
      expect(versions).toEqual(times(8, (n) => n + 1));
    }
  });

  test('keeps the order of a group that fills several documents', async () => {
    const links = times(400, () => newLink({ url: `https://example.com/${'x'.repeat(8000)}` }));
    await save(other, ...links);
    expect((await drainAll(relay)).map(({ link }) => link.id)).toEqual(links.map(({ id }) => id));
  });

  test('drops the waiting events of a purged link', async () => {
    const [secret, alone, kept] = [newLink(), newLink(), newLink()];
    await save(other, secret, kept);
    await save(other, alone);
    await save(other, purged(secret), purged(alone));
    expect(await drainAll(relay)).toEqual([kept, purged(secret), purged(alone)].map(eventOf));
  });

  test('has one relay at a time, and another once that falls silent', async () => {
    const link = newLink();
    await save(other, link);
    const leases = place.connect().db.collection('leases');
    const { until } = await leases.findOne();
    await leases.updateOne({}, { $set: { until: new Date(Date.now() + 600_000) } });
    expect(await drainAll(other)).toEqual([]);
    await leases.updateOne({}, { $set: { until } });
    await eventually(async () => expect(await drainAll(other)).toEqual([eventOf(link)]));
  });
});
