import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../support/index.ts';
import { client, expectProblem, freshUrl, linkPath, newClient } from '../client.ts';

export function access(deployment) {
  const admin = client(deployment);

  async function operations() {
    const { paths } = (await admin.get('/v1/openapi.json')).body;
    return Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
    );
  }

  test('a key is shown once, names its holder, and stops within a second of being revoked', async () => {
    const made = await admin.post('/v1/keys', { name: 'CI', owner: 'acme', role: 'reader' });
    const { key, ...listed } = made.body;
    expect(made).toMatchObject({ status: 201, body: { name: 'CI', owner: 'acme', role: 'reader' } });
    expect((await admin.get('/v1/keys')).body.keys).toContainEqual(listed);
    expect((await admin.get('/v1/me', { key })).body).toEqual({ keyId: listed.id, owner: 'acme', role: 'reader' });
    const forged = key.slice(0, -1) + (key.endsWith('0') ? '1' : '0');
    expectProblem(await admin.get('/v1/me', { key: forged }), 401, 'unauthorized');
    const stream = await fetch(`${deployment.process('query').apiUrl}/v1/clicks/stream`, {
      headers: { authorization: `Bearer ${key}` },
    });
    expect((await admin.delete(`/v1/keys/${listed.id}`)).status).toBe(204);
    await sleep(1000);
    expectProblem(await admin.get('/v1/me', { key }), 401, 'unauthorized');
    // Its open stream has ended too, or this would never resolve.
    expect([stream.status, await stream.text()]).toEqual([200, ': listening\n\n']);
    expectProblem(await admin.delete(`/v1/keys/${listed.id}`), 404, 'not_found');
  });

  test('every call but the API descriptions needs a key, and the role that it should', async () => {
    const [reader, writer] = [await newClient(deployment, { role: 'reader' }), await newClient(deployment)];
    const guarded = (await operations()).filter(({ path }) => !path.endsWith('api.json'));
    expect(guarded.length).toBeGreaterThan(15);
    for (const { method, path } of guarded) {
      const call = (key) => deployment.api(method, path.replace(/\{\w+\}/, 'x'), undefined, { key });
      const refused = await call(null);
      expectProblem(refused, 401, 'unauthorized');
      expect(refused.headers['www-authenticate']).toBe('Bearer');
      if (method !== 'GET') expectProblem(await call(reader.key), 403, 'forbidden');
      if (/keys|domains|denied/.test(path)) expectProblem(await call(writer.key), 403, 'forbidden');
    }
  });

  test("no call tells another owner's link from a missing one", async () => {
    const [owner, stranger] = [await newClient(deployment), await newClient(deployment)];
    const calls = (await operations()).filter(({ path }) => path.includes('{code}'));
    calls.push({ method: 'DELETE', path: '/v1/links/{code}?purge=true' });
    calls.push({ method: 'GET', path: '/v1/clicks/stream?code={code}' });
    async function answers() {
      const all = [];
      for (const { method, path } of calls) {
        const options = { key: stranger.key, headers: { 'if-match': '"7"' } };
        const body = method === 'PATCH' ? { title: 'mine' } : undefined;
        const answer = await deployment.api(method, path.replace('{code}', 'private'), body, options);
        expectProblem(answer, 404, 'not_found');
        all.push(answer.text);
      }
      return all;
    }
    const missing = await answers();
    const link = await owner.create({ alias: 'private', title: 'Merger', tags: ['secret'], importedClicks: 9 });
    await deployment.visit('/private');
    await eventually(async () => expect((await owner.get('/v1/stats')).body.clicks).toBe(10));

    expect(await answers()).toEqual(missing);
    for (const query of ['', 'q=merger', 'tag=secret', `owner=${owner.owner}`]) {
      expect((await stranger.get(`/v1/links?${query}`)).body).toEqual({ links: [], nextCursor: null });
    }
    expect((await stranger.get('/v1/stats')).body).toMatchObject({ clicks: 0, topLinks: [] });
    expect((await owner.get(linkPath(link))).body).toEqual(link);
    await owner.delete(linkPath(link));
    expect(await answers()).toEqual(missing);
  });

  test("an owner's keys share their links, and an admin sees and edits everybody's", async () => {
    const writer = await newClient(deployment);
    const reader = await newClient(deployment, { owner: writer.owner, role: 'reader' });
    const link = await writer.create();
    expect((await reader.get('/v1/links')).body.links).toEqual([link]);
    expect((await admin.get('/v1/links?limit=1')).body.links).toEqual([link]);
    expect((await admin.get(`/v1/links?owner=${writer.owner}`)).body.links).toEqual([link]);
    expect((await admin.patch(linkPath(link), { url: freshUrl() })).body.owner).toBe(writer.owner);
  });

  test('a key past its rate is told to wait, alone, and then works again', async () => {
    const limited = await newClient(deployment, { rateLimit: 2 });
    const refused = await eventually(async () => {
      const answers = await Promise.all(Array.from({ length: 10 }, () => limited.get('/v1/me')));
      return answers.find(({ status }) => status !== 200) ?? false;
    });
    expectProblem(refused, 429, 'rate_limited');
    expect(refused.headers['retry-after']).toBe('1');
    expect((await admin.get('/v1/me')).status).toBe(200);
    await eventually(async () => (await limited.get('/v1/me')).status === 200);
  });
}
