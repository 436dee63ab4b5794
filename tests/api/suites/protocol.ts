import { once } from 'node:events';
import { request } from 'node:http';
import { client, expectProblem, freshUrl } from '../client.ts';

export function protocol(deployment) {
  const admin = client(deployment);
  const as = (type, more = {}) => ({ headers: { 'content-type': type, ...more } });
  const json = as('application/json');

  test.each([
    ['broken JSON', '{"url":', json, 400, 'invalid_request', /not valid JSON/],
    ['no object', '[]', json, 400, 'invalid_request', /expected object/],
    ['nothing', '', json, 400, 'invalid_request', /Missing/],
    ['deep nesting', '['.repeat(100_000), json, 400, 'invalid_request', /nested/],
    ['Latin-1', Buffer.from('{"url":"https://a.example/é"}', 'latin1'), json, 400, 'invalid_request', /UTF-8/],
    ['over 1 MiB', `"${'a'.repeat(2 ** 20)}"`, json, 413, 'body_too_large', /1 MiB/],
    ['too many values', `[${'0,'.repeat(250_000)}0]`, json, 413, 'body_too_large', /values/],
    ['a form', 'url=x', as('application/x-www-form-urlencoded'), 415, 'unsupported_media_type', /application\/json/],
    ['gzip', 'x', as('application/json', { 'content-encoding': 'gzip' }), 415, 'unsupported_media_type', /encoding/],
  ])('a body of %s is refused', async (_, body, options, status, code, detail) => {
    expectProblem(await admin.post('/v1/links', body, options), status, code, detail);
  });

  test('many small bodies of unknown length are read at once', async () => {
    const headers = { authorization: `Bearer ${deployment.adminKey}`, 'content-type': 'text/plain' };
    const posts = Array.from({ length: 100 }, () => {
      const post = request(`${deployment.process('write').apiUrl}/v1/links`, { method: 'POST', headers, agent: false });
      post.write(freshUrl());
      return { post, answered: once(post, 'response') };
    });
    await admin.create();
    for (const { post } of posts) post.end();
    for (const { answered } of posts) expect((await answered)[0].resume().statusCode).toBe(201);
  });

  test('brackets and quotes in text are no nesting', async () => {
    const title = `\\"${'[{'.repeat(50)}\\`;
    expect((await admin.create({ title })).title).toBe(title);
  });

  test('a wrong path or method gets a problem too', async () => {
    expectProblem(await admin.get('/v2/links'), 404, 'not_found');
    expectProblem(await admin.get('/v1/links/%E0%A4'), 400, 'invalid_request', /escape/);
    expectProblem(await admin.get('/v1/links/%00'), 404, 'not_found');
    const put = await deployment.api('PUT', '/v1/links/x', {});
    expectProblem(put, 405, 'method_not_allowed');
    expect(put.headers.allow).toBe('GET, PATCH, DELETE');
  });

  test('the docs need no key and load nothing from elsewhere', async () => {
    const open = (path) => admin.get(path, { key: null });
    expect((await open('/v1/openapi.json')).body).toMatchObject({ openapi: '3.1.0' });
    const page = await open('/docs');
    expect(page.headers['content-security-policy']).toMatch(/script-src 'self'/);
    const assets = [...page.text.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, path]) => path);
    expect(assets).toHaveLength(3);
    for (const path of assets) expect([path[0], (await open(path)).status]).toEqual(['/', 200]);
  });
}
