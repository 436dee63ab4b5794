import { setTimeout as sleep } from 'node:timers/promises';
import { endpoints, MAX_STALENESS_MS, Problem, type Store, toHostResource } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';
import type { PolicyCache } from '../links/policy.ts';

const LISTS = { domain: 'the list of domains', denied: 'the deny list' };

/** The short domains and the deny list. */
export function hostRoutes({ registry, catalogue }: Store, policies: PolicyCache, baseUrl: string): Route[] {
  async function add(kind: keyof typeof LISTS, host: string) {
    const record = { host, createdAt: Date.now() };
    if (!(await registry.add(kind, host, record))) throw new Problem('already_exists', `${host} is on ${LISTS[kind]}.`);
    policies.forget();
    return { status: 201, json: toHostResource(record) };
  }

  async function remove(kind: keyof typeof LISTS, host: string) {
    if (!(await registry.remove(kind, host))) throw new Problem('not_found', `${host} is not on ${LISTS[kind]}.`);
    policies.forget();
    return { status: 204 } as const;
  }

  const hasLinks = async (domain: string) => (await catalogue.list({ domain, limit: 1 })).length > 0;

  return [
    route(endpoints.addDomain, async ({ body: { host } }) => {
      if (host === new URL(baseUrl).host) throw new Problem('already_exists', `${host} is the default domain.`);
      const added = await add('domain', host);
      // Every redirect node knows the domain by then, so its first link redirects at once like any other.
      await sleep(MAX_STALENESS_MS);
      return added;
    }),

    route(endpoints.removeDomain, async ({ params: { host } }) => {
      if (!(await hasLinks(host))) {
        const removed = await remove('domain', host);
        // A link may have been on its way into the store.
        if (!(await hasLinks(host))) return removed;
        await add('domain', host);
      }
      throw new Problem(
        'domain_in_use',
        `${host} has links. Delete them first: GET /v1/links?domain=${host} lists them.`,
      );
    }),

    route(endpoints.denyHost, ({ body: { host } }) => {
      if (/:\d+$/.test(host))
        throw new Problem('invalid_request', 'A host is denied on every port. Leave the port out.');
      return add('denied', host);
    }),

    route(endpoints.allowHost, ({ params: { host } }) => remove('denied', host)),
  ];
}
