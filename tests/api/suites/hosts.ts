import { client, expectProblem, freshUrl, linkPath } from '../client.ts';

export function hosts(deployment) {
  const admin = client(deployment);

  test('a domain has codes of its own, and cannot be removed while it has links', async () => {
    const domain = 'xn--bcher-kva.example';
    expect(await admin.post('/v1/domains', { host: 'Bücher.Example.' })).toMatchObject({
      status: 201,
      body: { host: domain },
    });
    expectProblem(await admin.post('/v1/domains', { host: domain }), 409, 'already_exists');
    expect((await admin.get('/v1/domains')).body.domains).toMatchObject([{ host: domain }]);

    const there = await admin.create({ alias: 'both', domain: 'bücher.example' });
    const here = await admin.create({ alias: 'both' });
    expect(there).toMatchObject({ domain, shortUrl: `http://${domain}/both` });
    expect((await admin.get(linkPath(there))).body).toEqual(there);
    expect((await admin.get(linkPath(here))).body).toEqual(here);
    expect((await admin.get(`/v1/links?domain=${domain}`)).body.links).toEqual([there]);
    expectProblem(await admin.post('/v1/links', { url: `https://${domain}/both` }), 400, 'invalid_url', /short link/);

    expectProblem(await admin.delete(`/v1/domains/${domain}`), 409, 'domain_in_use');
    await admin.delete(linkPath(there));
    expect((await admin.delete(`/v1/domains/${domain}`)).status).toBe(204);
    expectProblem(await admin.delete(`/v1/domains/${domain}`), 404, 'not_found');
    expectProblem(await admin.post('/v1/links', { url: freshUrl(), domain }), 400, 'unknown_domain');
  });

  test("the base URL's host names the default domain", async () => {
    const { host } = new URL(deployment.process('read').redirectUrl);
    const link = await admin.create({ domain: host });
    expect(link.domain).toBeNull();
    expect((await admin.get(linkPath({ ...link, domain: host }))).body).toEqual(link);
    expect((await admin.get(`/v1/links?limit=1&domain=${host}`)).body.links).toEqual([link]);
    expectProblem(await admin.post('/v1/domains', { host }), 409, 'already_exists');
  });

  test.each(['https://go.example', 'go.example/path', '*.example', 'a b', 'a..b'])('%s is no host', async (host) => {
    expectProblem(await admin.post('/v1/domains', { host }), 400, 'invalid_request', /"host" must be a host/);
  });

  test('a denied host and its subdomains are refused wherever a URL is given', async () => {
    const old = await admin.create({ url: 'https://bad.example/old' });
    expect((await admin.post('/v1/denied-hosts', { host: 'BAD.example' })).status).toBe(201);
    expect((await admin.get('/v1/denied-hosts')).body.deniedHosts).toMatchObject([{ host: 'bad.example' }]);
    for (const url of [old.url, 'http://www.Bad.Example.:8080/']) {
      for (const fields of [{ url }, { url: freshUrl(), rules: [{ weight: 1, url }] }]) {
        expectProblem(await admin.post('/v1/links', fields), 400, 'denied_host', /bad\.example/);
        expectProblem(await admin.patch(linkPath(old), fields), 400, 'denied_host');
      }
    }
    await admin.create({ url: 'https://notbad.example/' });
    expect((await admin.patch(linkPath(old), { disabled: true })).status).toBe(200);
    expect((await admin.delete('/v1/denied-hosts/bad.example')).status).toBe(204);
    await admin.create({ url: 'https://bad.example/new' });
  });
}
