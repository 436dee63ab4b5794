import { randomUUID } from 'node:crypto';

/** A URL that no other test has shortened. */
export const freshUrl = () => `https://example.com/${randomUUID()}`;

export const linkPath = ({ code, domain }, rest = '') =>
  `/v1/links/${encodeURIComponent(code)}${rest}${domain ? `${rest.includes('?') ? '&' : '?'}domain=${domain}` : ''}`;

/** Calls the API with one key: the admin's unless given. */
export function client(deployment, key?) {
  const call = (method) => (path, body?, options?) => deployment.api(method, path, body, { key, ...options });
  const [post, patch] = [call('POST'), call('PATCH')];
  return {
    key,
    post,
    patch,
    get: (path, options?) => call('GET')(path, undefined, options),
    delete: (path, options?) => call('DELETE')(path, undefined, options),
    async create(fields = {}) {
      const answer = await post('/v1/links', { url: freshUrl(), ...fields });
      expect(answer).toMatchObject({ status: 201 });
      return answer.body;
    },
    async batch(links, options?) {
      const answer = await post('/v1/links/batch', { links }, options);
      expect(answer).toMatchObject({ status: 200 });
      return answer.body.results;
    },
  };
}

/** A client with a new key, by default a new owner's. */
export async function newClient(deployment, fields = {}) {
  const { body } = await deployment.api('POST', '/v1/keys', { name: 'test', owner: randomUUID(), ...fields });
  return { ...client(deployment, body.key), keyId: body.id, owner: body.owner };
}

export function expectProblem(answer, status, code, detail = /\w/) {
  expect({ status: answer.status, body: answer.body }).toMatchObject({
    status,
    body: { status, code, detail: expect.stringMatching(detail) },
  });
  expect(answer.headers['content-type']).toBe('application/problem+json');
}

export const idempotent = (key = randomUUID()) => ({ headers: { 'idempotency-key': key } });
