import type { Rollups, Store, Strategy, Task } from '@shortwire/core';
import type { Route } from '@shortwire/http';
import { hostRoutes } from './admin/host-routes.ts';
import { keyRoutes } from './admin/key-routes.ts';
import { linkChanger } from './links/change.ts';
import { groupedStore } from './links/grouped-store.ts';
import { orderPlacer } from './links/place-order.ts';
import { policyCache } from './links/policy.ts';
import { codePurger } from './links/purge.ts';
import { linkRoutes } from './links/routes.ts';
import { shortener } from './links/shorten.ts';

export interface WriteOptions {
  store: Store;
  rollups: Pick<Rollups, 'purge'>;
  baseUrl: string;
  /** For a request that names none. */
  strategy: Strategy;
  /** The schemes that destinations may have beside http and https. */
  extraSchemes: readonly string[];
  /** The size of the Bloom filter. 0 turns it off. */
  bloomMegabytes: number;
}

/** Every call of the API that changes something. `stop` resolves once the commits under way are stored. */
export function createWriteService(options: WriteOptions): Task & { routes: Route[] } {
  const { store, rollups, baseUrl } = options;
  const events = groupedStore(store.events);
  const policies = policyCache(store, baseUrl, options.extraSchemes);
  const place = orderPlacer(events, store.counters, options.bloomMegabytes);
  const shorten = shortener(events, policies, place, options.strategy);
  const change = linkChanger(events, baseUrl);
  const purge = codePurger(change, store.events, rollups);
  return {
    routes: [
      ...linkRoutes({ shorten, change, purge, policies, baseUrl }),
      ...keyRoutes(store.registry),
      ...hostRoutes(store, policies, baseUrl),
    ],
    stop: events.drain,
  };
}
