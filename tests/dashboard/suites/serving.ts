import { brotliDecompressSync, gunzipSync } from 'node:zlib';

export function serving(deployment) {
  const get = (path, headers = {}) => deployment.api('GET', path, undefined, { key: null, headers });

  test.each(['/', '/overview', '/links/a%2Fb.pdf?tab=history'])(
    '%s is the page, under a strict policy',
    async (path) => {
      const { status, headers, text } = await get(path, { accept: 'text/html' });
      expect([status, text]).toEqual([200, expect.stringContaining('<title>Shortwire</title>')]);
      expect(headers).toMatchObject({ 'x-frame-options': 'DENY', 'cache-control': 'no-cache' });
      expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe|https?:|data:|\*/);
    },
  );

  test('a missing asset, a wrong API path and a program that forgot /v1 get a 404', async () => {
    expect((await get('/assets/gone.js', { accept: 'text/html' })).status).toBe(404);
    expect((await get('/v1/nothing', { accept: 'text/html' })).status).toBe(404);
    expect((await get('/links', { accept: '*/*' })).body.detail).toMatch('/v1');
  });

  test.each([
    [416, { range: 'bytes=99999999-' }],
    [412, { 'if-match': '"another"' }],
  ])('a file is refused with %i for %j', async (status, headers) => {
    for (const path of ['/', '/docs/swagger-ui.css']) {
      const answer = await get(path, { ...headers, 'accept-encoding': 'br' });
      expect([answer.status, answer.headers['content-encoding']]).toEqual([status, undefined]);
    }
  });

  test('a script comes compressed, and is cached for good', async () => {
    const [script] = /\/assets\/[\w-]+\.js/.exec((await get('/')).text);
    const { text } = await get(script);
    for (const [encoding, decompress] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
      const { headers, bytes } = await get(script, { 'accept-encoding': encoding });
      expect(headers).toMatchObject({ 'content-encoding': encoding, vary: 'Accept-Encoding' });
      expect(headers['cache-control']).toMatch('immutable');
      expect(decompress(bytes).toString()).toBe(text);
    }
  });

  test('the page and all that it leads to are under 200 KB with gzip', async () => {
    const paths = new Set(['/']);
    let sent = 0;
    for (const path of paths) {
      const [plain, packed] = await Promise.all([get(path), get(path, { 'accept-encoding': 'gzip' })]);
      expect(packed.status).toBe(200);
      sent += packed.bytes.length;
      for (const [asset] of plain.text.matchAll(/\/assets\/[\w-]+\.\w+/g)) paths.add(asset);
    }
    expect([...paths].join()).toMatch(/\.js,.*\.woff2/);
    expect(sent).toBeLessThan(200_000);
  });
}
