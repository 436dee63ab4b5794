import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { linkPath } from '../../api/client.ts';
import { eventually } from '../../support/index.ts';
import { visitor } from '../visitor.ts';

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

export function answers(deployment) {
  const { api, visit, status, location, expectClicks } = visitor(deployment);

  test.each([
    [302, 'no-store'],
    [307, 'no-store'],
    [301, 'private, max-age=3600'],
    [308, 'private, max-age=3600'],
  ])('a %i is sent with Cache-Control: %s', async (redirectStatus, cacheControl) => {
    const link = await api.create({ redirectStatus });
    const expected = { status: redirectStatus, headers: { location: link.url, 'cache-control': cacheControl } };
    expect(await visit(link)).toMatchObject(expected);
    expect(await visit(link, '', { method: 'HEAD' })).toMatchObject(expected);
    expect(await status(link, '', { method: 'POST', body: 'x' })).toBe(redirectStatus >= 307 ? redirectStatus : 405);
  });

  test('a permanent redirect is not cached past its expiry, nor with a limit or rules', async () => {
    const cacheControl = async (fields) =>
      (await visit(await api.create({ redirectStatus: 301, ...fields }))).headers['cache-control'];
    expect(Number((await cacheControl({ expiresAt: inSeconds(100) })).split('=')[1])).toBeLessThanOrEqual(100);
    expect(await cacheControl({ maxClicks: 5 })).toBe('no-store');
    expect(await cacheControl({ rules: [{ when: { os: ['ios'] }, url: 'https://example.org/' }] })).toBe('no-store');
  });

  test('HEAD and the preview are no clicks', async () => {
    const [link, marker] = [await api.create(), await api.create()];
    for (const _ of [1, 2, 3]) await Promise.all([visit(link, '', { method: 'HEAD' }), visit(link, '+')]);
    await visit(link);
    await visit(marker);
    await expectClicks(marker, 1);
    await expectClicks(link, 1);
  });

  test.each(['?fbclid=IwAR0', '?', '/', '.', ',', ')', ').', '/?utm=1', '%29'])(
    'it works with %s after it',
    async (rest) => {
      const link = await api.create();
      expect(await location(link, rest)).toBe(link.url);
    },
  );

  test.each([
    ['https://example.com/p', 'https://example.com/p?a=%2b+%20&b&b=[|]'],
    ['https://example.com/p?', 'https://example.com/p?a=%2b+%20&b&b=[|]'],
    ['https://example.com/p?b=0#top', 'https://example.com/p?b=0&a=%2b+%20&b&b=[|]#top'],
    ['https://example.com/#/route?x=1', 'https://example.com/?a=%2b+%20&b&b=[|]#/route?x=1'],
  ])('forwardQuery appends to %s byte for byte, before the fragment', async (url, expected) => {
    const link = await api.create({ url, forwardQuery: true });
    expect(await location(link, '?a=%2b+%20&b&b=[|]')).toBe(expected);
    expect(await location(link)).toBe(url);
  });

  test('a request for the whole URL, as a proxy sends it, works too', async () => {
    const link = await api.create();
    expect((await deployment.visit(link.shortUrl)).headers.location).toBe(link.url);
  });

  test('an alias is found in either Unicode form, and in its own letter case only', async () => {
    const link = await api.create({ alias: `Café/日本.${randomUUID()}` });
    expect(await location(link)).toBe(link.url);
    expect(await location({ code: link.code.normalize('NFD') })).toBe(link.url);
    expect(await status({ code: link.code.toLowerCase() })).toBe(404);
  });

  test('the preview shows the destination as text', async () => {
    const link = await api.create({ url: `https://example.com/?a='1'&amp;b#${randomUUID()}` });
    const page = await visit(link, '+');
    expect(page).toMatchObject({ status: 200, headers: { 'content-type': 'text/html; charset=utf-8' } });
    expect(page.text).toContain('&#38;amp;b');
    expect((await visit(link, '+', { headers: { accept: 'text/plain' } })).text).toBe(link.url);
  });

  test('an unknown code is a 404 that does not hide a link made next', async () => {
    const code = randomUUID();
    expect(await visit({ code })).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });
    const link = await api.create({ alias: code });
    expect(await location(link)).toBe(link.url);
  });

  test('a link is a 404 until notBefore, and a 410 from expiresAt, whatever the offset', async () => {
    const withOffset = (hours, offset) => inSeconds(hours * 3600).replace('Z', offset);
    const early = await api.create({ notBefore: withOffset(-4, '-05:00') });
    expect([await status(early), await status(early, '+')]).toEqual([404, 404]);
    expect(await status(await api.create({ expiresAt: withOffset(-4, '-05:00') }))).toBe(302);

    const brief = await api.create({ expiresAt: inSeconds(3) });
    await visit(brief);
    await sleep(Date.parse(brief.expiresAt) - Date.now() + 5);
    expect([await status(brief), await status(brief, '+')]).toEqual([410, 410]);
  });

  test('a second after an edit, a disabling or a delete, no cache serves the old link', async () => {
    const [edited, disabled, deleted] = [await api.create(), await api.create(), await api.create()];
    for (const link of [edited, disabled, deleted]) expect(await status(link)).toBe(302);
    await api.patch(linkPath(edited), { url: 'https://example.org/new' });
    await api.patch(linkPath(disabled), { disabled: true });
    await api.delete(linkPath(deleted));
    await sleep(1000);
    expect([await location(edited), await status(disabled), await status(deleted)]).toEqual([
      'https://example.org/new',
      410,
      410,
    ]);
    const retaken = await api.create({ alias: deleted.code });
    expect(await location(retaken)).toBe(retaken.url);
  });

  test('a code that is taken again straight after its delete leads to the new link at once', async () => {
    const retake = async (_, index) => {
      await sleep(50 * index);
      const old = await api.create();
      expect(await status(old)).toBe(302);
      await api.delete(linkPath(old));
      const retaken = await api.create({ alias: old.code });
      expect(await location(retaken)).toBe(retaken.url);
    };
    await Promise.all(Array.from({ length: 5 }, retake));
  });

  test('the deny list stops a link that exists, until the host is allowed again', async () => {
    const host = `${randomUUID()}.example`;
    const link = await api.create({ url: `https://www.${host}./page` });
    expect(await status(link)).toBe(302);
    await api.post('/v1/denied-hosts', { host });
    await sleep(1000);
    expect([await status(link), await status(link, '+')]).toEqual([410, 410]);
    await api.delete(`/v1/denied-hosts/${host}`);
    await eventually(async () => expect(await status(link)).toBe(302));
  });

  test('one code names another link on each domain, at once', async () => {
    const [domain, alias] = [`${randomUUID()}.example`, randomUUID()];
    const home = await api.create({ alias });
    await api.post('/v1/domains', { host: domain });
    const away = await api.create({ alias, domain });
    for (const host of [domain, domain.toUpperCase(), `${domain}:8080`]) {
      expect(await location(away, '', { headers: { host } })).toBe(away.url);
    }
    expect(await location(home)).toBe(home.url);
  });

  test('robots.txt lets crawlers in, and the API is not on this port', async () => {
    for (const path of ['/robots.txt', '/robots.txt?x'])
      expect((await deployment.visit(path)).text).toContain('Allow: /');
    for (const path of ['/', '/v1/links', '/metrics']) expect((await deployment.visit(path)).status).toBe(404);
  });

  test.each(
    [
      ['GET /%E0%A4%A HTTP/1.1', 404],
      ['GET /%00%0d%0a HTTP/1.1', 404],
      [`GET /${'a'.repeat(30_000)} HTTP/1.1`, 404],
      [`GET /${'a'.repeat(70_000)} HTTP/1.1`, 431],
      ['OPTIONS * HTTP/1.1', 404],
      ['GET /a b c', 400],
    ].map(([line, expected]) => [line.slice(0, 30), expected, line]),
  )('%s is a %i', async (_, expected, line) => {
    const socket = connect(deployment.process('read').redirectPort, '127.0.0.1');
    socket.write(`${line}\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
    const chunks = [];
    socket.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
    await new Promise((resolve) => socket.on('close', resolve));
    expect(chunks.join('')).toMatch(`HTTP/1.1 ${expected}`);
  });
}
