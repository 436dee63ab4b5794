import { client, linkPath, newClient } from '../client.ts';

// Each pair has one code under its strategy. They were found by a birthday search.
const COLLISIONS = [
  ['murmur3', '79843', '93582', '3bd7cf84'],
  ['crc32', 'c50963c80102', 'd3f504638284', '1b2fd2a8'],
  ['md5', '249500', '2989954', 'LqoneTR'],
  ['sha1', '372997', '476957', 'tTfqY5Y'],
  ['sha256', '133976', '1649738', 'Uw4G3sp'],
];

export function strategies(deployment) {
  const admin = client(deployment);

  test('murmur3 hashes the URL as typed, in the byte order of Guava', async () => {
    const link = await admin.create({ url: 'https://y0ngb1n.github.io', strategy: 'murmur3' });
    expect(link).toMatchObject({ code: '515bbe2b', url: 'https://y0ngb1n.github.io/' });
  });

  test.each(COLLISIONS)('%s gives two colliding URLs a code each', async (strategy, first, second, code) => {
    const links = [];
    for (const path of [first, second])
      links.push(await admin.create({ url: `https://example.com/${path}`, strategy }));
    expect(links[0].code).toBe(code);
    expect(links[1].code).not.toBe(code);
    expect(links[1].code).toHaveLength(code.length);
    for (const link of links) {
      expect((await deployment.visit(`/${link.code}`)).headers.location).toBe(link.url);
      expect(await admin.post('/v1/links', { url: link.url, strategy })).toMatchObject({ status: 200, body: link });
    }
  });

  test('a hash has codes for any number of links to one URL', async () => {
    const results = await admin.batch(Array(100).fill({ url: 'https://example.com/x', strategy: 'md5', reuse: false }));
    expect(new Set(results.map(({ link }) => link.code)).size).toBe(100);
  });

  test("a deleted link's hash code goes to its owner again, and to nobody else", async () => {
    const link = await admin.create({ strategy: 'sha256' });
    const request = { url: link.url, strategy: 'sha256' };
    await admin.delete(linkPath(link));
    expect((await (await newClient(deployment)).create(request)).code).not.toBe(link.code);
    expect(await admin.create(request)).toMatchObject({ code: link.code, version: 3 });
  });

  test('sequential counts from 1, and gets past a long run of imported codes', async () => {
    const next = async () => (await admin.create({ strategy: 'sequential' })).code;
    expect([await next(), await next()]).toEqual(['1', '2']);
    await admin.batch([{ url: 'https://example.com/', alias: '3' }]);
    expect(await next()).toBe('4');
    const imported = [...'56789bcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    await admin.batch(['a', ...imported].map((alias) => ({ url: 'https://example.com/', alias })));
    expect(await next()).toMatch(/^1\w$/);
  });

  test('random has 22 characters', async () => {
    expect((await admin.create({ strategy: 'random' })).code).toMatch(/^[0-9a-zA-Z]{22}$/);
  });
}
