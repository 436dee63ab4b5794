import { setTimeout as sleep } from 'node:timers/promises';
import { send, startBalancer } from '@shortwire/infra';
import { describeCluster, eventually, startDeployment, tempDir } from '../support/index.ts';

describeCluster('behind the load balancer', () => {
  let balancer;
  afterAll(() => balancer?.server.kill());

  test('a rolling restart of every role under load fails no request and loses no click', async () => {
    const deployment = await startDeployment('cluster', {
      processes: [['write', 'query'], ['write', 'query'], ['read'], ['read'], ['projector', 'analytics']],
      settings: { SHORTWIRE_TRUSTED_PROXIES: '127.0.0.1' },
    });
    const having = (role) => deployment.processes.filter(({ roles }) => roles.includes(role));
    const [apis, readers] = [having('write'), having('read')];
    balancer = await startBalancer(tempDir(), {
      'api-1': apis[0].apiPort,
      'api-2': apis[1].apiPort,
      'read-1': readers[0].redirectPort,
      'read-2': readers[1].redirectPort,
    });
    const api = (method, path, body) => deployment.api(method, path, body, { via: balancer });

    const failures = [];
    const links = [];
    let clicks = 0;
    let sent = 0;
    const succeeded = (answer, status) =>
      answer.status === status || void failures.push(`${answer.status} for ${status}`);

    async function shorten() {
      const answer = await api('POST', '/v1/links', { url: `https://example.com/${sent++}` });
      if (succeeded(answer, 201)) links.push(answer.body);
    }
    async function click() {
      if (succeeded(await send(balancer.redirectPort, `/${links.at(-1).code}`), 302)) clicks++;
    }
    const read = async () => succeeded(await api('GET', `/v1/links/${links.at(-1).code}`), 200);

    await shorten();
    let loading = true;
    const load = [shorten, shorten, shorten, shorten, read, ...Array(8).fill(click)].map(async (request) => {
      while (loading) {
        await request().catch((error) => failures.push(error.message));
        await sleep(5);
      }
    });
    try {
      // One node of each kind at a time, and the next as soon as it is ready.
      const roll = async (nodes) => {
        for (const node of nodes) {
          const before = clicks;
          await eventually(() => clicks > before + 100);
          expect(await node.stop()).toEqual({ code: 0, signal: null });
          await node.start();
        }
      };
      await Promise.all([apis, readers, having('analytics')].map(roll));
    } finally {
      loading = false;
      await Promise.all(load);
    }

    expect(failures).toEqual([]);
    await eventually(async () => {
      for (const node of readers) expect(await node.metric('shortwire_journal_backlog_bytes')).toBe(0);
      for (const node of apis) expect(await node.metric('shortwire_relay_lag_seconds')).toBe(0);
      expect((await api('GET', '/v1/stats')).body.clicks).toBe(clicks);
    });
    let listed = 0;
    for (let cursor = ''; cursor !== null; ) {
      const { body } = await api('GET', `/v1/links?limit=1000${cursor && `&cursor=${cursor}`}`);
      listed += body.links.length;
      cursor = body.nextCursor;
    }
    expect(listed).toBe(links.length);
  }, 180_000);
});

test("a stopping node still answers a POST on a proxy's idle connection, and then ends it", async () => {
  const deployment = await startDeployment('embedded', {
    processes: [['write']],
    settings: { SHORTWIRE_TRUSTED_PROXIES: '127.0.0.1' },
  });
  const node = deployment.process('write');
  const shorten = () => deployment.api('POST', '/v1/links', { url: 'https://example.com/', reuse: false });
  expect((await shorten()).headers.connection).toBe('keep-alive');
  node.signal('SIGTERM');
  await eventually(() => node.output().includes('"stopping"'));
  expect(await shorten()).toMatchObject({ status: 201, headers: { connection: 'close' } });
  expect((await node.exited).code).toBe(0);
});
