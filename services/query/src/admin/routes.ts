import { endpoints, type Registry, toHostResource, toKeyResource } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';

export const adminRoutes = (registry: Registry): Route[] => [
  route(endpoints.listKeys, async () => {
    const keys = await registry.list('key');
    return { json: { keys: keys.toSorted((a, b) => a.createdAt - b.createdAt).map(toKeyResource) } };
  }),
  route(endpoints.listDomains, async () => ({
    json: { domains: (await registry.list('domain')).map(toHostResource) },
  })),
  route(endpoints.listDeniedHosts, async () => ({
    json: { deniedHosts: (await registry.list('denied')).map(toHostResource) },
  })),
];
