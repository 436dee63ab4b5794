import {
  batcher,
  ConsumerLag,
  chunks,
  type LinkEvent,
  type LinkKey,
  type Logger,
  linkKey,
  MAX_BACKFILL_AGE_MS,
  type RedirectCache,
  readHostPolicy,
  repeat,
  type Store,
  type Task,
  type Topic,
} from '@shortwire/core';
import { Counter, Gauge } from 'prom-client';

export interface ProjectorOptions {
  store: Store;
  links: Topic<LinkEvent>;
  cache: RedirectCache;
  log: Logger;
}

const LINKS_AT_ONCE = 500;
/** Outlasts an election on a shard. A link that is still behind its change then was set back by a repair. */
const LONGEST_COMMIT_MS = 60_000;

/** Keeps the redirect cache filled from the links topic, and right from the store's change feed. */
export function startProjector({ store, links, cache, log }: ProjectorOptions): Task {
  const projected = new Counter({
    name: 'shortwire_projected_events_total',
    help: 'Link events taken from their topic.',
  });
  const lag = new ConsumerLag();
  new Gauge({
    name: 'shortwire_projector_lag_events',
    help: 'Link events that wait behind the last delivery.',
    labelNames: ['partition'],
    collect() {
      for (const [partition, waiting] of lag.byPartition()) this.set({ partition }, waiting);
    },
  });

  // An event says which link to project, and the store says what it is now. Other teams can write to the topic, and a
  // replay holds purged destinations whose tombstones the cache may have evicted: neither may become a redirect.
  async function read(keys: LinkKey[]) {
    const asked = performance.now();
    const current = await store.events.current(keys);
    if (performance.now() - asked > MAX_BACKFILL_AGE_MS) throw new Error('The links took too long to read');
    return current.filter((link) => link !== undefined);
  }

  // The partitions of one fetch share their reads and writes.
  const project = batcher<LinkKey[], void>({
    maxBatch: Infinity,
    maxWaiting: Infinity,
    async run(deliveries) {
      for (const some of chunks(new Set(deliveries.flat()), LINKS_AT_ONCE)) await cache.put(await read(some));
      return [];
    },
  });

  const filling = links.consume('projector', async (delivery) => {
    await lag.after(delivery, project(delivery.events.map(({ link }) => linkKey(link))));
    projected.inc(delivery.events.length);
  });

  // This needs no Kafka, and starts again from wherever a cache that was emptied or rolled back says it is.
  let policyRevision: number | undefined;
  let behindSince: number | undefined;
  const correcting = repeat({ name: 'applying changes to the redirect cache', log, everyMs: 250 }, async () => {
    const [position, head, policy] = await Promise.all([cache.position(), store.changes.head(), cache.getPolicy()]);
    if (!policy || head.registryRevision !== policyRevision) {
      await cache.putPolicy(await readHostPolicy(store.registry));
      policyRevision = head.registryRevision;
    }
    if (position >= head.position) return false;
    const changes = await store.changes.after(position, LINKS_AT_ONCE);
    const announced = new Map(changes.map(({ key, version }) => [key, version]));
    const current = await read([...announced.keys()]);
    // Shards finish a commit one by one, so a change can show before its link does.
    if (current.some((link) => link.version < (announced.get(linkKey(link)) ?? 0))) {
      behindSince ??= performance.now();
      if (performance.now() - behindSince < LONGEST_COMMIT_MS) return false;
    }
    behindSince = undefined;
    await cache.advance(position, changes.at(-1)?.position ?? head.position, current);
    return changes.length === LINKS_AT_ONCE;
  });

  return { stop: async () => void (await Promise.all([filling.stop(), correcting.stop()])) };
}
