import { client, expectProblem, freshUrl, linkPath, newClient } from '../client.ts';

export function creating(deployment) {
  const admin = client(deployment);

  test('a new link has every field, and can be read at once', async () => {
    const url = freshUrl();
    const made = await admin.post('/v1/links', { url });
    expect(made.status).toBe(201);
    expect(made.body).toEqual({
      id: expect.stringMatching(/^\d+$/),
      code: expect.stringMatching(/^[0-9a-zA-Z]{7}$/),
      domain: null,
      shortUrl: `${deployment.process('read').redirectUrl}/${made.body.code}`,
      url,
      title: null,
      tags: [],
      redirectStatus: 302,
      notBefore: null,
      expiresAt: null,
      maxClicks: null,
      forwardQuery: false,
      rules: [],
      protected: false,
      disabled: false,
      owner: 'admin',
      importedClicks: 0,
      version: 1,
      createdAt: expect.stringMatching(/Z$/),
      updatedAt: made.body.createdAt,
    });
    expect((await admin.get(linkPath(made.body))).body).toEqual(made.body);
  });

  test('settings are kept, times come back in UTC, and the password does not come back', async () => {
    const rules = [{ when: { country: ['DE'], os: ['ios'] }, url: 'https://example.com/de' }];
    const kept = {
      title: 'Añ "x" <b>\n',
      redirectStatus: 308,
      maxClicks: 3,
      forwardQuery: true,
      disabled: true,
      rules,
    };
    const times = { notBefore: '2040-01-01T00:00:00-08:00', expiresAt: '2040-06-01T09:00:00+05:30' };
    const link = await admin.create({ ...kept, ...times, tags: ['a', ' b ', 'a'], password: 'open sesame' });
    expect(link).toMatchObject({ ...kept, tags: ['a', 'b'], protected: true });
    expect([link.notBefore, link.expiresAt]).toEqual(['2040-01-01T08:00:00.000Z', '2040-06-01T03:30:00.000Z']);
    expect((await admin.get(linkPath(link))).body).toEqual(link);
    expect((await admin.get(linkPath(link, '/history'))).text).not.toMatch(/sesame|scrypt/);
  });

  test.each([
    ['https://example.com/a%20b?q=a%20b', 'https://example.com/a%20b?q=a%20b'],
    ['https://example.com/c++?q=1%2B1+2', 'https://example.com/c++?q=1%2B1+2'],
    ['https://example.com/?a&b=1&b=2', 'https://example.com/?a&b=1&b=2'],
    ['https://example.com/?a[]=1|2#[x]|y', 'https://example.com/?a[]=1|2#[x]|y'],
    ['https://my_host.example.com/', 'https://my_host.example.com/'],
    ['https://пример.рф/путь', 'https://xn--e1afmkfd.xn--p1ai/%D0%BF%D1%83%D1%82%D1%8C'],
    ['  HTTPS://Example.COM:443/a b\n', 'https://example.com/a%20b'],
    ['https://example.com/100%?%zz#', 'https://example.com/100%?%zz#'],
  ])('%j leads to %s', async (url, href) => {
    const link = await admin.create({ url });
    expect(link.url).toBe(href);
    expect((await deployment.visit(`/${link.code}`)).headers.location).toBe(href);
  });

  test.each([
    [{ url: 'example.com/page' }, 'invalid_url', /no scheme/],
    [{ url: 'javascript:alert(1)' }, 'invalid_url', /"javascript" is not allowed/],
    [{ url: 'https://me:secret@example.com/' }, 'invalid_url', /user name or password/],
    [{ url: 'https://example.com/'.padEnd(8193, 'a') }, 'invalid_url', /8,192/],
    [{ rules: [{ weight: 1, url: 'file:///etc' }] }, 'invalid_url', /rules\[0\]\.url/],
    [{ url: undefined }, 'invalid_request', /Missing "url"/],
    [{ url: 5 }, 'invalid_request', /"url"/],
    [{ expires: 'never' }, 'invalid_request', /Unknown field "expires"/],
    [
      { rules: [{ when: { city: ['x'] }, url: 'https://a.example' }] },
      'invalid_request',
      /"city" in "rules\[0\].when"/,
    ],
    [{ expiresAt: '2040-01-01T00:00:00' }, 'invalid_request', /"expiresAt" .* offset/],
    [{ expiresAt: '9999-12-31T23:00:00-05:00' }, 'invalid_request', /9999/],
    [{ createdAt: '2999-01-01T00:00:00Z' }, 'invalid_request', /future/],
    [{ rules: [{ when: { country: ['uk'] }, url: 'https://example.com/' }] }, 'invalid_request', /must be GB/],
    [{ rules: [{ when: { country: ['?'] }, url: 'https://example.com/' }] }, 'invalid_request', /two-letter/],
    [{ maxClicks: 0 }, 'invalid_request', /"maxClicks"/],
    [{ redirectStatus: 303 }, 'invalid_request', /301/],
    [{ tags: Array(51).fill('a') }, 'invalid_request', /"tags".*50/],
    [{ title: '\ud800' }, 'invalid_request', /"title"/],
    [{ alias: 'robots.txt' }, 'invalid_alias', /itself/],
    [{ alias: 'a b' }, 'invalid_alias', /U\+0020/],
    [{ domain: 'nobody.example' }, 'unknown_domain', /nobody.example/],
  ])('refusal %# names its cause', async (fields, code, detail) => {
    expectProblem(await admin.post('/v1/links', { url: freshUrl(), ...fields }), 400, code, detail);
  });

  test('a URL of 8,192 characters is taken, and one of our short links is not', async () => {
    const link = await admin.create({ url: freshUrl().padEnd(8192, 'a') });
    expectProblem(await admin.post('/v1/links', { url: link.shortUrl }), 400, 'invalid_url', /short link/);
  });

  test('a bare URL gets a bare short URL', async () => {
    const url = freshUrl();
    const made = await admin.post('/v1/links', `${url}\r\n`, { headers: { accept: 'text/plain' } });
    const again = await admin.post('/v1/links', `\ufeff${url}`, {
      headers: { accept: 'application/json, text/plain' },
    });
    expect([made.status, again.status, again.body.url]).toEqual([201, 200, url]);
    expect(made.text).toBe(again.body.shortUrl);
    expectProblem(await admin.post('/v1/links', `${url}\n${url}`), 400, 'invalid_request', /several lines/);
  });

  test('the same URL gets the same link, by href, only for the same owner and the same plain request', async () => {
    const link = await admin.create();
    const { url } = link;
    for (const same of [{ url: url.replace('example', 'EXAMPLE') }, { url, reuse: true, strategy: 'snowflake' }]) {
      expect(await admin.post('/v1/links', same)).toMatchObject({ status: 200, body: link });
    }
    const others = [await (await newClient(deployment)).create({ url })];
    for (const fields of [{ reuse: false }, { reuse: false }, { title: 't' }, { title: 't' }, { strategy: 'random' }]) {
      others.push(await admin.create({ url, ...fields }));
    }
    expect(new Set([link, ...others].map(({ code }) => code)).size).toBe(7);
    expect((await admin.post('/v1/links', { url })).body).toEqual(link);
  });

  test.each(['a', 'docs/v1.2', 'हिन्दी', '短链接', '-_-', 'batch', 'x/history', 'healthz', '𝓪'.repeat(64)])(
    'the alias %s works in the API and on the redirect port',
    async (alias) => {
      const link = await admin.create({ alias });
      expect(link.code).toBe(alias);
      expect((await admin.get(linkPath(link))).body).toEqual(link);
      expect((await deployment.visit(new URL(link.shortUrl).pathname)).headers.location).toBe(link.url);
    },
  );

  test('aliases are compared in NFC, and by letter case', async () => {
    const link = await admin.create({ alias: 'cafe\u0301' });
    expect(link.code).toBe('café');
    expect((await admin.get(linkPath({ code: 'cafe\u0301' }))).body).toEqual(link);
    expectProblem(await admin.post('/v1/links', { url: link.url, alias: 'café' }), 409, 'alias_taken');
    await admin.create({ alias: 'Café' });
  });

  test('an imported link keeps its date and its clicks', async () => {
    const link = await admin.create({ createdAt: '2015-03-01T12:00:00+01:00', importedClicks: 41 });
    expect(link).toMatchObject({ createdAt: '2015-03-01T11:00:00.000Z', importedClicks: 41 });
    expect((await admin.get(linkPath(link, '?withClicks=true'))).body).toEqual({ ...link, clicks: 41 });
  });
}
