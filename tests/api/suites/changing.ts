import { eventually } from '../../support/index.ts';
import { client, expectProblem, freshUrl, linkPath, newClient } from '../client.ts';

export function changing(deployment) {
  const admin = client(deployment);
  const ifMatch = (tag) => ({ headers: { 'if-match': tag } });
  const history = async (link, query = '') => (await admin.get(linkPath(link, `/history${query}`))).body;

  test('an edit changes what it names, and null clears', async () => {
    const set = { title: 't', tags: ['x'], redirectStatus: 301, maxClicks: 5, forwardQuery: true, password: 'p' };
    const link = await admin.create({ ...set, expiresAt: '2040-01-01T00:00:00Z' });
    const url = freshUrl();
    const edited = await admin.patch(linkPath(link), { url, disabled: true });
    expect(edited.body).toEqual({ ...link, url, disabled: true, version: 2, updatedAt: expect.any(String) });
    const nulls = Object.fromEntries([...Object.keys(set), 'expiresAt', 'disabled'].map((field) => [field, null]));
    const cleared = await admin.patch(linkPath(link), nulls);
    expect(cleared.body).toMatchObject({ url, title: null, tags: [], redirectStatus: 302, maxClicks: null });
    expect(cleared.body).toMatchObject({ forwardQuery: false, protected: false, expiresAt: null, disabled: false });
    expect((await admin.get(linkPath(link))).body).toEqual(cleared.body);
  });

  test('a bad edit, or one that changes nothing, leaves the link as it was', async () => {
    const link = await admin.create({ notBefore: '2040-01-01T00:00:00Z' });
    const edit = (changes) => admin.patch(linkPath(link), changes);
    expectProblem(await edit({ url: null }), 400, 'invalid_request', /"url"/);
    expectProblem(await edit({ title: 't', url: 'data:,x' }), 400, 'invalid_url');
    expectProblem(await edit({ alias: 'new' }), 400, 'invalid_request', /"alias"/);
    expectProblem(await edit({ expiresAt: '2039-01-01T00:00:00Z' }), 400, 'invalid_request', /notBefore/);
    expect((await edit({ url: link.url, title: null })).body).toEqual(link);
  });

  test('If-Match guards edits and deletes', async () => {
    const path = linkPath(await admin.create());
    const first = (await admin.get(path)).headers.etag;
    const second = (await admin.patch(path, { title: 'a' }, ifMatch(first))).headers.etag;
    expectProblem(await admin.patch(path, { title: 'b' }, ifMatch(first)), 412, 'version_mismatch');
    expectProblem(await admin.patch(path, { title: 'b' }, ifMatch('junk')), 412, 'version_mismatch');
    expectProblem(await admin.delete(path, ifMatch(first)), 412, 'version_mismatch');
    expect((await admin.patch(path, { title: 'c' }, ifMatch(`${first}, W/${second}`))).status).toBe(200);
    expect((await admin.delete(path, ifMatch('*'))).status).toBe(204);
  });

  test.each(['snowflake', 'random', 'crc32'])('an edited or deleted %s link is not reused', async (strategy) => {
    const request = { url: freshUrl(), strategy };
    const first = await admin.create(request);
    await admin.patch(linkPath(first), { title: 'edited' });
    const second = await admin.create(request);
    await admin.patch(linkPath(first), { title: 'edited again' });
    expect(await admin.post('/v1/links', request)).toMatchObject({ status: 200, body: second });
    await admin.delete(linkPath(second));
    expect([first.id, second.id]).not.toContain((await admin.create(request)).id);
  });

  test('a deleted code is gone, and only its owner can take it again, as a new link', async () => {
    const owner = await newClient(deployment);
    const old = await owner.create({ alias: 'again' });
    const { etag } = (await owner.get(linkPath(old))).headers;
    expect((await owner.delete(linkPath(old))).status).toBe(204);
    expectProblem(await owner.get(linkPath(old)), 404, 'not_found');
    expectProblem(await owner.patch(linkPath(old), { title: 't' }), 404, 'not_found');
    expectProblem(await owner.delete(linkPath(old)), 404, 'not_found');
    expectProblem(await admin.post('/v1/links', { url: old.url, alias: 'again' }), 409, 'alias_taken');
    const taken = await owner.create({ alias: 'again' });
    expect(taken.id).not.toBe(old.id);
    expectProblem(await owner.delete(linkPath(taken), ifMatch(etag)), 412, 'version_mismatch');
    expect(await history(taken)).toMatchObject({ events: [{ data: taken }], nextCursor: null });
  });

  test('history says which key did what and when, page by page', async () => {
    const owner = await newClient(deployment);
    const traceparent = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';
    const link = await owner.create();
    const edited = await admin.patch(linkPath(link), { title: 't' }, { headers: { traceparent } });
    expect(edited.headers['x-request-id']).toBe('0af7651916cd43dd8448eb211c80319c');
    await owner.delete(linkPath(link));
    const { events } = await history(link);
    expect(events).toMatchObject([
      { type: 'UrlShortened', actor: owner.keyId, time: link.createdAt, data: link },
      { type: 'UrlUpdated', actor: 'admin', time: edited.body.updatedAt, data: edited.body, traceparent },
      { type: 'UrlDeleted', actor: owner.keyId },
    ]);
    const page = await history(link, '?limit=2');
    expect(page.events).toEqual(events.slice(0, 2));
    expect(await history(link, `?cursor=${page.nextCursor}`)).toEqual({ events: events.slice(2), nextCursor: null });
  });

  test.each([false, true])(
    'a purge erases history and stats, and can be repeated (deleted first: %s)',
    async (first) => {
      const owner = await newClient(deployment);
      const link = await owner.create({ importedClicks: 5 });
      const clicks = async () => (await owner.get('/v1/stats')).body.clicks;
      await deployment.visit(`/${link.code}`);
      await eventually(async () => expect((await owner.get('/v1/links?withClicks=true')).body.links[0].clicks).toBe(6));
      if (first) await owner.delete(linkPath(link));
      expect((await owner.delete(linkPath(link, '?purge=true'))).status).toBe(204);
      expect((await owner.delete(linkPath(link, '?purge=true'))).status).toBe(204);
      expectProblem(await owner.get(linkPath(link, '/history')), 404, 'not_found');
      expect(await clicks()).toBe(0);
      await eventually(async () => expect((await deployment.visit(`/${link.code}`)).status).toBe(410));
    },
  );

  test('a purge also erases the links that had the code before, and the code can be taken again', async () => {
    const owner = await newClient(deployment);
    const path = linkPath({ code: 'thrice' });
    const make = (life) =>
      owner.post(
        '/v1/links',
        { url: `https://example.com/${life}`, alias: 'thrice' },
        { headers: { 'idempotency-key': life } },
      );
    const clicks = async () => (await owner.get('/v1/stats')).body.clicks;
    const lives = ['first', 'second', 'third'];
    for (const life of lives) {
      await make(life);
      await deployment.visit('/thrice');
      await owner.delete(path);
    }
    await eventually(async () => expect(await clicks()).toBe(3));

    expect((await owner.delete(`${path}?purge=true`)).status).toBe(204);
    expect(await clicks()).toBe(0);
    for (const life of lives) expectProblem(await make(life), 410, 'purged');
    expect((await owner.delete(`${path}?purge=true`)).status).toBe(204);
    const { body: fourth } = await make('fourth');
    expect(await history(fourth)).toMatchObject({ events: [{ data: fourth }] });
    expect((await deployment.visit('/thrice')).headers.location).toBe('https://example.com/fourth');
  });
}
