import { LINK_DEFAULTS, WITHHELD_HASH } from '@shortwire/core';
import { clusterServers, describeCluster, freshNamespace } from '@shortwire/infra/testing';
import fc from 'fast-check';
import { openRedisCache } from './redis-cache.ts';

const link = (code, version, fields = {}) => ({
  ...LINK_DEFAULTS,
  ...{ id: '1', code, owner: 'team', version, createdAt: 1, updatedAt: version, url: `https://example.com/${version}` },
  ...fields,
});

describeCluster('the redirect cache', () => {
  let cache;
  beforeAll(() => {
    cache = openRedisCache(clusterServers.redisUrl, freshNamespace(), { info() {}, warn() {} });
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

  test('its position moves only from where it is', async () => {
    await cache.advance(5, 9);
    expect((await cache.get([])).position).toBe(0);
    await cache.advance(0, 5);
    expect((await cache.get([])).position).toBe(5);
  });
});
