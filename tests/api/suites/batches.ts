import { client, expectProblem, freshUrl } from '../client.ts';

export function batches(deployment) {
  const admin = client(deployment);

  test('each link succeeds or fails alone, in order, and the earlier of two wins', async () => {
    const url = freshUrl();
    const results = await admin.batch([
      { url },
      { url: 'nonsense' },
      { url, alias: 'twice', password: 'slow to hash' },
      { url, alias: 'twice' },
      { url },
      { url, colour: 'red' },
      null,
    ]);
    expect(results.map(({ status, error }) => [status, error?.code])).toEqual([
      [201, undefined],
      [400, 'invalid_url'],
      [201, undefined],
      [409, 'alias_taken'],
      [200, undefined],
      [400, 'invalid_request'],
      [400, 'invalid_request'],
    ]);
    expect(results[4].link).toEqual(results[0].link);
    expect(results[5].error.detail).toMatch(/"colour"/);
  });

  test('full batches at once get distinct ids and codes, across blocks of ids', async () => {
    const requests = Array.from({ length: 3 }, () => Array.from({ length: 1000 }, () => ({ url: freshUrl() })));
    const links = (await Promise.all(requests.map((links) => admin.batch(links)))).flat().map(({ link }) => link);
    expect(links.map(({ url }) => ({ url }))).toEqual(requests.flat());
    expect(new Set(links.map(({ id }) => id)).size).toBe(3000);
    expect(new Set(links.map(({ code }) => code)).size).toBe(3000);
  });

  test('too many links or passwords make nothing', async () => {
    const url = freshUrl();
    const send = (count, link) => admin.post('/v1/links/batch', { links: [{ url }, ...Array(count).fill(link)] });
    expectProblem(await send(1000, { url }), 400, 'invalid_request', /"links".*1000/);
    expectProblem(await send(21, { url, password: 'p' }), 400, 'invalid_request', /20 links/);
    await admin.create({ url });
  });
}
