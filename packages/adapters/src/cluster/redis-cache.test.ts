import { LINK_DEFAULTS, WITHHELD_HASH } from '@shortwire/core';
import { killAll, startRedisCluster } from '@shortwire/infra';
import { clusterServers, describeCluster, eventually, freshNamespace, tempDir } from '@shortwire/infra/testing';
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { openRedisCache } from './redis-cache.ts';

const link = (code, version, fields = {}) => ({
  ...LINK_DEFAULTS,
  ...{ id: '1', code, owner: 'team', version, createdAt: 1, updatedAt: version, url: `https://example.com/${version}` },
  ...fields,
});

const many = (name, version) => Array.from({ length: 300 }, (_, index) => link(`${name}${index}`, version));
const keysOf = (links) => links.map(({ code }) => `/${code}`);
const open = (options) => openRedisCache({ namespace: freshNamespace(), log: { info() {}, warn() {} }, ...options });

function contract(options) {
  let cache;
  beforeAll(() => {
    cache = open(options());
  });
  afterAll(() => cache.close());

  test('in whatever order versions are put, the highest stays, tombstone or not', async () => {
    let run = 0;
    const versions = fc.array(fc.integer({ min: 1, max: 120 }), { minLength: 1 });
    const property = fc.asyncProperty(versions, async (versions) => {
      const code = `código/${run++}`;
      const at = (version) => link(code, version, { deleted: version % 2 === 0 });
      for (const version of versions) await cache.put([at(version)]);
      expect((await cache.get([`/${code}`, '/none'])).links).toEqual([at(Math.max(...versions)), undefined]);
    });
    await fc.assert(property, { seed: 3, numRuns: 50 });
  });

  test('it keeps that a link has a password, and not the hash', async () => {
    await cache.put([link('locked', 1, { passwordHash: 'scrypt$salt$hash' })]);
    expect((await cache.get(['/locked'])).links[0].passwordHash).toBe(WITHHELD_HASH);
  });

  test('it gives many links in order, lists them and drops them', async () => {
    const links = many('many', 1);
    const listed = async () => {
      const keys = [];
      for await (const page of cache.keys()) keys.push(...page.filter((key) => key.startsWith('/many')));
      return new Set(keys);
    };
    await cache.put(links);
    expect((await cache.get(keysOf(links))).links).toEqual(links);
    expect(await listed()).toEqual(new Set(keysOf(links)));
    await cache.drop(keysOf(links.slice(10)));
    expect(await listed()).toEqual(new Set(keysOf(links.slice(0, 10))));
  });

  test('its position moves on with the links, never over a gap, and back only when rewound', async () => {
    await cache.advance(5, 9, []);
    expect(await cache.position()).toBe(0);
    await cache.advance(0, 5, [link('moved', 2)]);
    await cache.advance(0, 3, []);
    expect(await cache.get(['/moved', '/none'])).toEqual({ position: 5, links: [link('moved', 2), undefined] });
    await cache.rewind();
    expect((await cache.get(['/moved'])).position).toBe(0);
  });
}

describeCluster('the redirect cache on one server', () => contract(() => ({ redisUrl: clusterServers.redisUrl })));

describeCluster('the redirect cache on a Redis Cluster', () => {
  let cluster, cache;
  const options = () => ({ redisUrl: cluster.url, redisCluster: true });
  beforeAll(async () => {
    cluster = await startRedisCluster({ dir: tempDir(), password: 'p@ss/word' });
  });
  afterEach(() => cache?.close());
  afterAll(() => killAll(cluster.processes));

  function ask(url, command) {
    const node = new Redis(url);
    return node.call(command).finally(() => node.disconnect());
  }

  describe('as on one server', () => contract(options));

  test('without the setting, it names the setting', async () => {
    cache = open({ redisUrl: cluster.url });
    await expect(cache.get(['/a'])).rejects.toThrow('SHORTWIRE_REDIS_CLUSTER');
  });

  test('a node that comes back from an old snapshot vouches only for that, and is brought up to date', async () => {
    cache = open(options());
    const keys = keysOf(many('old', 1));
    const states = async () => {
      const each = await Promise.all(keys.map((key) => cache.get([key])));
      return new Set(each.map(({ links, position }) => `version ${links[0].version} at ${position}`));
    };
    await cache.advance(0, 300, many('old', 2));
    await ask(cluster.urls[0], 'SAVE');
    await cache.advance(300, 600, many('old', 3));

    await cluster.processes[0].kill();
    const served = (await cache.get(keys)).links.filter(Boolean).length;
    expect(served).toBeGreaterThan(100);
    expect(served).toBeLessThan(250);

    await cluster.processes[0].start();
    expect(await eventually(states)).toEqual(new Set(['version 2 at 300', 'version 3 at 600']));
    expect((await cache.get(keys)).position).toBe(300);
    await cache.advance(600, 601, []);
    expect(await cache.position()).toBe(300);
    await cache.advance(300, 601, many('old', 3));
    expect(await states()).toEqual(new Set(['version 3 at 601']));
  });
});
