import { client, expectProblem, freshUrl, linkPath, newClient } from '../client.ts';

export function finding(deployment) {
  const admin = client(deployment);
  const codes = async (owner, query) => (await owner.get(`/v1/links?${query}`)).body.links.map(({ code }) => code);

  test('pages run newest first, and miss or repeat nothing while links are added', async () => {
    const owner = await newClient(deployment);
    const made = await owner.batch(Array.from({ length: 40 }, () => ({ url: freshUrl() })));
    const oldest = await owner.create({ createdAt: '2001-01-01T00:00:00Z' });
    const listed = [];
    for (let cursor = ''; cursor !== null; await owner.create()) {
      const { body } = await owner.get(`/v1/links?limit=7&cursor=${cursor}`);
      listed.push(...body.links);
      cursor = body.nextCursor;
    }
    expect(listed).toEqual([...made.map(({ link }) => link).reverse(), oldest]);
  });

  test('search and tags see every write at once', async () => {
    const owner = await newClient(deployment);
    await owner.create({ alias: 'spring-sale', title: 'Große Aktion', tags: ['q1 2040'] });
    await owner.create({ alias: 'jobs', url: 'https://careers.example.org/berlin', tags: ['q1'] });
    expect(await codes(owner, 'q=AKTION')).toEqual(['spring-sale']);
    expect(await codes(owner, 'q=spring')).toEqual(['spring-sale']);
    expect(await codes(owner, 'q=careers+berl')).toEqual(['jobs']);
    expect(await codes(owner, 'q=careers+aktion')).toEqual([]);
    expect(await codes(owner, 'q=')).toEqual(['jobs', 'spring-sale']);
    expect(await codes(owner, 'tag=q1')).toEqual(['jobs']);
    await owner.patch('/v1/links/spring-sale', { title: 'Over', tags: ['q1'] });
    expect(await codes(owner, 'q=aktion')).toEqual([]);
    expect(await codes(owner, 'tag=q1')).toEqual(['jobs', 'spring-sale']);
    await owner.delete('/v1/links/jobs');
    expect(await codes(owner, 'tag=q1&q=over')).toEqual(['spring-sale']);
    expect(await codes(owner, '')).toEqual(['spring-sale']);
  });

  test.each(['limit=0', 'limit=1001', 'limit=x', 'cursor=%00', 'tag=a&tag=b', 'page=2', 'withClicks=maybe'])(
    '?%s is refused by name',
    async (query) => {
      expectProblem(await admin.get(`/v1/links?${query}`), 400, 'invalid_request', new RegExp(query.split('=')[0]));
    },
  );

  test('QR codes come as SVG and PNG, in the size asked for', async () => {
    const [link, other] = [await admin.create(), await admin.create()];
    const svg = await admin.get(linkPath(link, '/qr'));
    expect(svg.headers['content-type']).toBe('image/svg+xml');
    expect(svg.text).toMatch(/^<svg .*width="512"/);
    expect((await admin.get(linkPath(other, '/qr'))).text).not.toBe(svg.text);
    const png = await admin.get(linkPath(link, '/qr?format=png&size=300'));
    expect(png.headers['content-type']).toBe('image/png');
    expect([png.bytes.toString('latin1', 1, 4), png.bytes.readUInt32BE(16)]).toEqual(['PNG', 300]);
  });
}
