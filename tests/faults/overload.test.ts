import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { inParallel } from '../support/crowd.ts';
import { eventually, onBothDeployments, onDeployment } from '../support/index.ts';

const MIB = 2 ** 20;
const MOST_CONNECTIONS = 1000;
const fresh = { headers: { connection: 'close' } };
const range = (length) => Array.from({ length }, (_, index) => index);
const randomCode = () => randomBytes(5).toString('hex');

const shorten = async (deployment) =>
  (await deployment.api('POST', '/v1/links', { url: `https://example.com/${randomCode()}` })).body.code;

/** A connection that has sent this, and reads nothing unless it is told to. */
const open = (port, text) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.write(text);
      resolve(socket);
    }).on('error', () => resolve(socket));
  });

onDeployment(
  'embedded',
  'abuse',
  (deployment) => {
    const node = () => deployment.process('read');
    const memory = () => node().metric('process_resident_memory_bytes');
    let sockets = [];
    afterEach(() => {
      for (const socket of sockets) socket.destroy();
    });

    test.each(['redirectPort', 'apiPort'])(
      'thousands of idle and slow connections on the %s lock nobody out',
      async (port) => {
        const code = await shorten(deployment);
        const openings = ['', 'GET /slow HTTP/1.1\r\nHost: a\r\nX-', 'GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n'];
        sockets = await inParallel(range(3000), async (n) => (await open(node()[port], openings[n % 3])).resume());
        // A third of them are idle after an answer, which no timeout ends for a minute and a half.
        await eventually(() => sockets.filter(({ closed }) => !closed).length <= MOST_CONNECTIONS, { timeoutMs: 8000 });
        expect((await deployment.visit(`/${code}`, fresh)).status).toBe(302);
        expect((await deployment.api('GET', `/v1/links/${code}`, undefined, fresh)).status).toBe(200);
      },
    );

    test('clients that pipeline and never read are cut off, and memory stays bounded', async () => {
      const { code } = (await deployment.api('POST', '/v1/links', { url: `https://example.com/${'a'.repeat(8000)}` }))
        .body;
      const before = await memory();
      // Two megabytes of requests, for a gigabyte of previews.
      const flood = `GET /${code}+ HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(1500);
      sockets = await inParallel(range(40), () => open(node().redirectPort, flood));
      // Only a write shows a client that reads nothing that it has been cut off.
      // How many are cut off depends on how much the system's socket buffers take.
      const stillOpen = () => sockets.filter((socket) => !socket.closed && socket.write('\r\n')).length;
      await eventually(() => expect(stillOpen()).toBeLessThan(sockets.length));
      expect((await deployment.visit(`/${code}`, fresh)).status).toBe(302);
      expect((await memory()) - before).toBeLessThan(600 * MIB);
    });

    test('far more links than a writer can take are refused whole, and it recovers', async () => {
      const code = await shorten(deployment);
      const links = range(1000).map((n) => ({ url: `https://example.com/${n}`, reuse: false, tags: ['flood'] }));
      const answers = await Promise.all(range(128).map(() => deployment.api('POST', '/v1/links/batch', { links })));
      const refused = answers.filter(({ status }) => status !== 200);
      expect(refused.length).toBeGreaterThan(0);
      for (const { status, headers } of refused) expect([status, headers['retry-after']]).toEqual([503, '1']);
      const results = answers.flatMap(({ body }) => body.results ?? []);
      expect(new Set(results.map(({ status }) => status))).toEqual(new Set([201]));
      for (const each of [code, await shorten(deployment)])
        expect((await deployment.visit(`/${each}`)).status).toBe(302);
    });

    test('a crowd of huge and of deeply nested bodies is refused', async () => {
      const bodies = [Buffer.alloc(4 * MIB, ' '), Buffer.alloc(MIB / 2, '[')];
      const headers = { 'content-type': 'application/json' };
      const post = (n) => deployment.api('POST', '/v1/links', bodies[n % 2], { headers });
      const statuses = await inParallel(range(120), async (n) => (await post(n)).status, 30);
      expect(statuses).toEqual(range(120).map((n) => [413, 400][n % 2]));
      expect((await deployment.visit(`/${await shorten(deployment)}`)).status).toBe(302);
    });
  },
  { settings: { SHORTWIRE_MAX_CONNECTIONS: MOST_CONNECTIONS } },
);

onBothDeployments('overload', (deployment) => {
  test('a scan of random codes does not starve links that no cache holds', async () => {
    const statuses = [];
    const scan = inParallel(range(5000), async () => (await deployment.visit(`/${randomCode()}`)).status, 100);
    for (const _ of range(20)) statuses.push((await deployment.visit(`/${await shorten(deployment)}`)).status);
    expect(new Set(statuses)).toEqual(new Set([302]));
    expect(new Set(await scan)).toEqual(new Set([404]));
  });
});
