import { endpoints, hashApiKey, newApiKey, Problem, type Registry, toKeyResource } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';

export const keyRoutes = (registry: Registry): Route[] => [
  route(endpoints.createKey, async ({ body: { name, owner, role, rateLimit }, caller }) => {
    const { id, key } = newApiKey();
    const holder = { name, owner: owner ?? caller.owner, role, ...(rateLimit && { rateLimit }) };
    const record = { id, ...holder, secretHash: hashApiKey(key), createdAt: Date.now() };
    if (!(await registry.add('key', id, record)))
      throw new Problem('unavailable', 'The key was not stored. Try again.');
    return { status: 201, json: { ...toKeyResource(record), key } };
  }),

  route(endpoints.revokeKey, async ({ params: { id } }) => {
    if (await registry.remove('key', id)) return { status: 204 };
    throw new Problem('not_found', `No key has the id "${id}". GET /v1/keys lists them.`);
  }),
];
