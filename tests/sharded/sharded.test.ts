// Run by `npm run test:sharded`, where MongoDB has two shards.
import { killAll, startRedisCluster } from '@shortwire/infra';
import { MongoClient } from 'mongodb';
import { clusterServers, eventually, startDeployment, tempDir } from '../support/index.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('two nodes on a sharded MongoDB and a Redis Cluster', () => {
  let redis, deployment, mongo, links;
  const create = async (links, via?) =>
    (await deployment.api('POST', '/v1/links/batch', { links }, { via })).body.results;
  const onBothNodes = (links) => Promise.all(deployment.processes.map((via) => create(links, via)));

  beforeAll(async () => {
    redis = await startRedisCluster({ dir: tempDir(), password: 'secret' });
    mongo = new MongoClient(clusterServers.mongoUrl);
    // Both start at once, so both set the shard keys up.
    deployment = await startDeployment('cluster', {
      processes: [undefined, undefined],
      settings: { SHORTWIRE_REDIS_URL: redis.url, SHORTWIRE_REDIS_CLUSTER: 'true' },
    });
  }, 120_000);
  afterAll(() => Promise.all([mongo.close(), killAll(redis.processes)]));

  test('an alias is given once, and a URL gets one code, whichever shards they fall on', async () => {
    const aliased = await onBothNodes(times(100, (n) => ({ url: `https://example.com/${n}`, alias: `alias${n}` })));
    expect(times(100, (n) => aliased.map((results) => results[n].status).sort())).toEqual(times(100, () => [201, 409]));

    const reused = await onBothNodes(times(100, (n) => ({ url: `https://example.com/reused/${n}` })));
    [links] = reused.map((results) => results.map(({ link }) => link));
    expect(reused[1].map(({ link }) => link.code)).toEqual(links.map(({ code }) => code));
  });

  test('links redirect from Redis, and edits reach it', async () => {
    const [first, second] = deployment.processes;
    const destination = async (code, via) => (await deployment.visit(`/${code}`, { via })).headers.location;
    for (const { code, url } of links) expect(await destination(code, first)).toBe(url);
    for (const { code } of links.slice(0, 10)) {
      await deployment.api('PATCH', `/v1/links/${code}`, { url: 'https://example.org/' });
    }
    for (const { code, url } of links.slice(10)) expect(await destination(code, second)).toBe(url);
    await eventually(async () => expect((await deployment.api('GET', '/v1/stats')).body.clicks).toBe(190));
    await eventually(async () => expect(await destination(links[9].code, first)).toBe('https://example.org/'));
    await eventually(async () => {
      const metrics = await deployment.api('GET', '/metrics', undefined, { via: second });
      expect(metrics.text).toMatch(/^shortwire_link_lookups_total\{.*source="shared".*\} [1-9]/m);
    });
    expect(await deployment.cli(['verify'])).toMatchObject({ status: 0 });
  });

  test('every collection that grows with links or clicks lies on both shards', async () => {
    const limited = await create(times(1000, (n) => ({ url: `https://example.com/limited/${n}`, maxClicks: 5 })));
    for (const { link } of limited.slice(0, 40)) await deployment.visit(`/${link.code}`);
    // Enough to seal a block of the search index, and for the stats' inbox to pass its clicks on.
    for (let batch = 0; batch < 9; batch++)
      await create(times(1000, (n) => ({ url: `https://example.com/${batch}/${n}` })));
    for (let round = 0; round < 200; round++) await Promise.all(links.map(({ code }) => deployment.visit(`/${code}`)));

    for (const name of ['links', 'events', 'claims', 'clicks_taken', 'search_pages', 'stats']) {
      const collection = mongo.db(deployment.namespace).collection(name);
      await eventually(async () => {
        const shards = await collection.aggregate([{ $collStats: { count: {} } }]).toArray();
        expect({ name, holding: shards.filter(({ count }) => count > 0).length }).toEqual({ name, holding: 2 });
      });
    }
  });
});
