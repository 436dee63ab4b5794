import { client, expectProblem, freshUrl, idempotent, linkPath, newClient } from '../client.ts';

export function idempotency(deployment) {
  const admin = client(deployment);
  const shorten = async (body, options) => {
    const answer = await admin.post('/v1/links', body, options);
    return { status: answer.status, body: answer.body };
  };

  test.each([{ reuse: false }, { alias: 'once' }, { password: 'secret' }, {}])(
    'with %j the first answer comes again, even after an edit',
    async (fields) => {
      const [url, key] = [freshUrl(), idempotent()];
      const first = await shorten({ url, ...fields }, key);
      expect(first.status).toBe(201);
      await admin.patch(linkPath(first.body), { title: 'edited' });
      expect(await shorten({ ...fields, url }, key)).toEqual(first);
    },
  );

  test('a 200 comes again too, though the link is no longer reused', async () => {
    const [link, key] = [await admin.create(), idempotent()];
    expect(await shorten({ url: link.url }, key)).toEqual({ status: 200, body: link });
    await admin.delete(linkPath(link));
    expect(await shorten({ url: link.url }, key)).toEqual({ status: 200, body: link });
  });

  test('another body is refused, and a key belongs to its owner', async () => {
    const [url, key] = [freshUrl(), idempotent()];
    await shorten({ url, password: 'one' }, key);
    for (const body of [{ url, password: 'two' }, { url }, { url: 'bad' }]) {
      expectProblem(await admin.post('/v1/links', body, key), 422, 'idempotency_mismatch');
    }
    expectProblem(await admin.post('/v1/links/batch', { links: [{ url }] }, key), 422, 'idempotency_mismatch');
    expect((await (await newClient(deployment)).post('/v1/links', { url }, key)).status).toBe(201);
  });

  test('a refusal does not use a key up', async () => {
    const key = idempotent();
    expect((await shorten({ url: 'bad' }, key)).status).toBe(400);
    expect((await shorten({ url: freshUrl() }, key)).status).toBe(201);
  });

  test('a batch gives the same results again, and makes nothing more', async () => {
    const [owner, url, key] = [await newClient(deployment), freshUrl(), idempotent()];
    const links = [{ url }, { url }, { url, reuse: false }, { url, alias: 'in-batch' }, { url: 'bad' }, { no: 1 }];
    const first = await owner.batch(links, key);
    expect(first.map(({ status }) => status)).toEqual([201, 200, 201, 201, 400, 400]);
    expect(await owner.batch(links, key)).toEqual(first);
    expectProblem(await owner.post('/v1/links/batch', { links: links.slice(1) }, key), 422, 'idempotency_mismatch');
    expectProblem(await owner.post('/v1/links', { url }, key), 422, 'idempotency_mismatch');
    expect((await owner.get('/v1/links')).body.links).toHaveLength(3);
  });

  test('a key does not bring back what was purged', async () => {
    const [body, key] = [{ url: freshUrl() }, idempotent()];
    await admin.delete(linkPath((await shorten(body, key)).body, '?purge=true'));
    expectProblem(await admin.post('/v1/links', body, key), 410, 'purged');
  });
}
