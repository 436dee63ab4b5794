import {
  batcher,
  type Link,
  type LinkKey,
  type Logger,
  MAX_BACKFILL_AGE_MS,
  type RedirectCache,
  type Store,
  withDeadline,
} from '@shortwire/core';
import { LRUCache } from 'lru-cache';
import { lookups } from '../metrics.ts';
import { type CachedLink, prepareLink, sizeOf } from './cached-link.ts';
import { ChangeFollower } from './change-follower.ts';

interface LookupOptions {
  store: Store;
  cache?: RedirectCache;
  cacheMegabytes: number;
  log: Logger;
}

/** A store that is slower than this is as good as down, and caches answer while there is still time. */
const CATCH_UP_MS = 1400;

/** One read for many requests, and each key in it once. */
const batched = <T>(read: (keys: LinkKey[]) => Promise<T[]>) =>
  batcher<LinkKey, T>({
    maxBatch: 1000,
    maxWaiting: 20_000,
    concurrency: 2,
    async run(keys) {
      const unique = [...new Set(keys)];
      const found = new Map((await read(unique)).map((result, index) => [unique[index], result]));
      return keys.map((key) => found.get(key) as T);
    },
  });

/**
 * Finds a link in this process, else in the shared cache, else in the store. That a code is unknown or deleted is never
 * taken from a cache while the store answers: it would hide a link just made.
 */
export class LinkLookup {
  readonly #local: LRUCache<LinkKey, CachedLink>;
  readonly #changes: ChangeFollower;
  readonly #fromCache;
  readonly #fromStore;
  #domains: ReadonlySet<string> = new Set();
  #denied: ReadonlySet<string> = new Set();
  #resets = 0;

  static async start(options: LookupOptions): Promise<LinkLookup> {
    const lookup = new LinkLookup(options);
    await lookup.#changes.catchUp();
    return lookup;
  }

  private constructor({ store, cache, cacheMegabytes, log }: LookupOptions) {
    this.#local = new LRUCache({ maxSize: cacheMegabytes * 2 ** 20, sizeCalculation: sizeOf });
    this.#changes = new ChangeFollower({
      store,
      cache,
      log,
      changed: (key) => this.#local.delete(key),
      reset: ({ domains, denied }) => {
        this.#domains = new Set(domains);
        this.#denied = new Set(denied);
        this.#local.clear();
        this.#resets++;
      },
    });
    this.#fromCache =
      cache &&
      batched(async (keys) => {
        const { links, position } = await cache.get(keys);
        return links.map((link) => link && { link, position });
      });
    this.#fromStore = batched(async (keys) => {
      const asked = performance.now();
      const links = await store.events.current(keys);
      // The cache's adapter logs its outages, and a link that is not put is only read from the store again.
      if (performance.now() - asked < MAX_BACKFILL_AGE_MS) {
        cache?.put(links.filter((link) => link !== undefined)).catch(() => {});
      }
      return links;
    });
  }

  /** Nothing, if domains and cached links can be trusted now. Otherwise a wait until they can, or the store is given up on. */
  catchUp(): Promise<void> | undefined {
    if (this.#changes.isFresh()) return undefined;
    return withDeadline(CATCH_UP_MS, 'The store', this.#changes.catchUp()).catch(() => {});
  }

  /** The registered domain that a Host header names. Any other host is the default domain. */
  domainOf(header: string | undefined, defaultHost: string): string {
    if (this.#domains.size === 0 || header === undefined || header === defaultHost) return '';
    const host = header.toLowerCase();
    if (this.#domains.has(host)) return host;
    const name = host.replace(/\.?(:\d+)?$/, '');
    return this.#domains.has(name) ? name : '';
  }

  cached(key: LinkKey): CachedLink | undefined {
    const found = this.#local.get(key);
    if (found) lookups.local++;
    return found;
  }

  /** Rejects with a `Problem` where it cannot tell. */
  async find(key: LinkKey): Promise<CachedLink | undefined> {
    const resets = this.#resets;
    const { link, vouched } = await this.#read(key);
    if (!link) return undefined;
    const prepared = prepareLink(link, this.#denied);
    // A change that was heard of while the read was under way has already been through the local cache.
    const current = vouched && resets === this.#resets && !this.#changes.isOutdated(link);
    if (current && !link.deleted) this.#local.set(key, prepared);
    return prepared;
  }

  stop(): Promise<void> {
    return this.#changes.stop();
  }

  /** A link is not `vouched` for when it comes from a cache that may be behind, because the store is down. */
  async #read(key: LinkKey): Promise<{ link: Link | undefined; vouched: boolean }> {
    const shared = await this.#fromCache?.(key).catch(() => undefined);
    const usable = shared && !this.#changes.isOutdated(shared.link) ? shared : undefined;
    if (usable && !usable.link.deleted && this.#changes.covers(usable.position)) {
      lookups.shared++;
      return { link: usable.link, vouched: true };
    }
    if (!usable || !this.#changes.storeIsDown) {
      try {
        const link = await this.#fromStore(key);
        lookups[link ? 'store' : 'unknown']++;
        return { link, vouched: true };
      } catch (error) {
        if (!usable) throw error;
      }
    }
    lookups.stale++;
    return { link: usable.link, vouched: false };
  }
}
