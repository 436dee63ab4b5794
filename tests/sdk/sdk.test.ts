import { once } from 'node:events';
import { createServer } from 'node:net';
import { ApiError, ConnectionError, Shortwire, TimeoutError, UnexpectedResponseError } from '@shortwire/sdk';
import { freePort, onBothDeployments } from '../support/index.ts';

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

const urls = (name, length) => Array.from({ length }, (_, at) => `https://example.com/${name}/${at}`);

onBothDeployments('the SDK', (deployment) => {
  const connect = (options = {}) =>
    new Shortwire({ url: deployment.process('write').apiUrl, key: deployment.adminKey, ...options });
  const connectAs = async (owner, options = {}, rateLimit = undefined) =>
    connect({ key: (await connect().createKey({ name: owner, owner, rateLimit })).key, ...options });

  /** A network that delivers the first request that changes something, and loses its answer. */
  function losingOneAnswer() {
    let isLost = false;
    return async (url, init) => {
      const response = await fetch(url, init);
      if (isLost || init.method === 'GET') return response;
      isLost = true;
      await response.arrayBuffer();
      throw new TypeError('fetch failed');
    };
  }

  test("follows a link's life", async () => {
    const client = await connectAs('life');
    const { code, version } = await client.shorten({ url: 'https://example.com/a', alias: 'sdk/ü', title: 'A' });
    await client.editLink(code, { title: null }, { ifVersion: version });
    await expect(client.deleteLink(code, { ifVersion: version })).rejects.toMatchObject({ code: 'version_mismatch' });
    expect(await client.getLink(code, { withClicks: true })).toMatchObject({ title: null, clicks: 0, owner: 'life' });
    expect((await client.getLinkQr(code, { format: 'png' })).type).toBe('image/png');
    expect(await client.getLinkStats(code, { tz: 'Asia/Kathmandu' })).toMatchObject({
      clicks: 0,
      tz: 'Asia/Kathmandu',
    });
    await client.deleteLink(code);
    const events = await all(client.history(code, { limit: 1 }));
    expect(events.map(({ type }) => type)).toEqual(['UrlShortened', 'UrlUpdated', 'UrlDeleted']);
    for (const name of [code, '', '..']) await expect(client.getLink(name)).rejects.toBeInstanceOf(ApiError);
  });

  test('folds calls into batches within the limits, and fails each alone', async () => {
    const bodies = [];
    let [running, mostRunning] = [0, 0];
    async function watched(url, init) {
      bodies.push(init.body);
      mostRunning = Math.max(mostRunning, ++running);
      return fetch(url, init).finally(() => running--);
    }
    const client = connect({ fetch: watched, concurrency: 2 });
    const requests = [
      'no scheme',
      ...urls('small', 1100),
      ...urls('large', 200).map((url) => ({ url, title: '語'.repeat(2000) })),
      ...urls('locked', 21).map((url) => ({ url, password: 'secret' })),
    ];
    const [refused, ...made] = await Promise.allSettled(requests.map((request) => client.shorten(request)));
    expect(refused.reason).toMatchObject({ name: 'ApiError', status: 400, code: 'invalid_url' });
    expect(made.map(({ value }) => value?.url)).toEqual(requests.slice(1).map((request) => request.url ?? request));
    expect([bodies.length, mostRunning]).toEqual([4, 2]);
    expect(Math.max(...bodies.map((body) => Buffer.byteLength(body)))).toBeLessThan(2 ** 20);
  });

  test('repeats a call whose answer was lost only where that is safe', async () => {
    const lossy = () => connect({ fetch: losingOneAnswer() });
    const { code } = await lossy().shorten({ url: 'https://example.com/lost', tags: ['lost'] });
    expect((await connect().listLinks({ tag: 'lost' })).links.map((link) => link.code)).toEqual([code]);
    await lossy().deleteLink(code);
    await expect(lossy().createKey({ name: 'lost' })).rejects.toBeInstanceOf(ConnectionError);
    expect((await connect().listKeys()).filter(({ name }) => name === 'lost')).toHaveLength(1);
  });

  test('waits as long as Retry-After asks', async () => {
    const pauses = [];
    const client = await connectAs('hasty', { onRetry: (error, ms) => pauses.push([error.code, ms >= 1000]) }, 2);
    while (pauses.length === 0) expect((await client.getCaller()).owner).toBe('hasty');
    expect(pauses).toEqual([['rate_limited', true]]);
  });

  test('sends no link whose call was aborted in line', async () => {
    const client = await connectAs('aborting');
    const controller = new AbortController();
    const dropped = client.shorten('https://example.com/dropped', { signal: controller.signal });
    const kept = client.shorten('https://example.com/kept');
    controller.abort();
    await expect(dropped).rejects.toBe(controller.signal.reason);
    const link = await kept;
    expect(await all(client.links())).toEqual([link]);
  });

  test("says so when the address is not the API's", async () => {
    const client = connect({ url: deployment.process('read').redirectUrl });
    await expect(client.getCaller()).rejects.toBeInstanceOf(UnexpectedResponseError);
  });

  test('streams clicks until it is aborted', async () => {
    const client = await connectAs('watcher');
    const { code } = await client.shorten('https://example.com/watched');
    const controller = new AbortController();
    const clicks = client.clicks({ signal: controller.signal });
    const visitor = setInterval(() => deployment.visit(`/${code}`), 100);
    const { value } = await clicks.next().finally(() => clearInterval(visitor));
    expect(value).toMatchObject({ type: 'UrlClicked', data: { code, owner: 'watcher' } });
    const rest = all(clicks);
    controller.abort();
    await expect(rest).rejects.toBe(controller.signal.reason);
  });

  test('10,000 concurrent calls give exactly 10,000 links, with the server killed halfway', async () => {
    let retries = 0;
    const client = await connectAs('crowd', { onRetry: () => retries++ });
    const server = deployment.process('write');
    let [answered, restart] = [0, undefined];
    const links = await Promise.all(
      // They are alike, so nothing but the idempotency keys can tell a repeat from a new link.
      Array.from({ length: 10_000 }, async () => {
        const link = await client.shorten({ url: 'https://example.com/crowd', reuse: false });
        if (++answered === 5000) restart = server.kill().then(() => server.start());
        return link.code;
      }),
    );
    await restart;
    expect(retries).toBeGreaterThan(0);
    expect(new Set(links).size).toBe(10_000);
    expect((await all(client.links())).map(({ code }) => code).sort()).toEqual(links.sort());
  }, 120_000);
});

test('a server that is down fails every waiting call, once the patience is spent', async () => {
  const client = new Shortwire({ url: `http://127.0.0.1:${await freePort()}`, retryForMs: 200 });
  const results = await Promise.allSettled(urls('down', 6000).map((url) => client.shorten(url)));
  expect(results.filter(({ reason }) => reason instanceof ConnectionError)).toHaveLength(6000);
});

test('a silent server is a timeout', async () => {
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket)).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const client = new Shortwire({ url: `http://127.0.0.1:${silent.address().port}`, timeoutMs: 50, retryForMs: 0 });
  await expect(client.getCaller()).rejects.toBeInstanceOf(TimeoutError);
  for (const socket of sockets) socket.destroy();
  silent.close();
});
