import {
  batcher,
  type HostPolicy,
  type Link,
  type LinkKey,
  type Logger,
  linkKey,
  MAX_STALENESS_MS,
  type RedirectCache,
  type Repeating,
  readHostPolicy,
  repeat,
  type Store,
} from '@shortwire/core';

export interface FollowerOptions {
  store: Store;
  cache?: RedirectCache;
  log: Logger;
  changed(key: LinkKey): void;
  /** Anything may have changed. */
  reset(policy: HostPolicy): void;
}

const POLL_MS = 200;
/** A node without visitors must also hear of a change within the second: the store may be down by the time one comes. */
const IDLE_POLL_MS = 750;
/** Long enough for the next poll to fail too. */
const OUTAGE_MS = 2500;
const REMEMBERED_CHANGES = 20_000;

/** Follows the store's change feed, so that a node knows which cached links are out of date, and how lately it knew. */
export class ChangeFollower {
  /** Whether the last poll failed. Caches are then used as they are: stale beats down. */
  storeIsDown = false;
  readonly #nextPoll = batcher<void, void>({ run: () => this.#poll(), maxBatch: 50_000, maxWaiting: 50_000 });

  #freshUntil = 0;
  #position: number | undefined;
  /** Every change after this position is in `#recent`. */
  #knownAfter = Infinity;
  readonly #recent = new Map<LinkKey, { version: number; position: number }>();
  #registryRevision: number | undefined;
  #policy: HostPolicy | undefined;
  readonly #task: Repeating;

  constructor(readonly options: FollowerOptions) {
    this.#task = repeat({ name: 'following changes', log: options.log, everyMs: POLL_MS, idleMs: IDLE_POLL_MS }, () =>
      this.catchUp(),
    );
  }

  /** Resolves after a poll that began after the call, or as soon as any poll fails. */
  catchUp(): Promise<void> {
    return this.#nextPoll().catch((error) => {
      if (!this.storeIsDown) throw error;
    });
  }

  /** False after a pause of the process, or while the store is slow. Asking keeps the polls frequent. */
  isFresh(): boolean {
    this.#task.wake();
    return performance.now() < this.#freshUntil;
  }

  isOutdated(link: Link): boolean {
    return link.version < (this.#recent.get(linkKey(link))?.version ?? 0);
  }

  /** Whether `isOutdated` knows of every change that a cache at this position lacks. */
  covers(position: number): boolean {
    return position >= this.#knownAfter;
  }

  stop(): Promise<void> {
    return this.#task.stop();
  }

  async #poll(): Promise<never[]> {
    const { log, cache } = this.options;
    const began = performance.now();
    try {
      await this.#readChanges();
      this.#freshUntil = began + MAX_STALENESS_MS;
      if (this.storeIsDown) log.info('the store answers again');
      this.storeIsDown = false;
    } catch (err) {
      if (!this.storeIsDown) log.warn({ err }, 'the store does not answer; redirecting from caches');
      this.storeIsDown = true;
      const copy = this.#policy ? undefined : await cache?.getPolicy().catch(() => undefined);
      if (copy) this.#adopt(copy);
      this.#freshUntil = performance.now() + OUTAGE_MS;
      // It releases those who wait for the next poll, too.
      throw err;
    }
    return [];
  }

  async #readChanges() {
    const { store } = this.options;
    const head = await store.changes.head();
    if (head.registryRevision !== this.#registryRevision || !this.#policy) {
      const policy = await readHostPolicy(store.registry);
      if (JSON.stringify(policy) !== JSON.stringify(this.#policy)) this.#adopt(policy);
      this.#registryRevision = head.registryRevision;
    }
    if (this.#position === undefined || head.position - this.#position > REMEMBERED_CHANGES) {
      this.#recent.clear();
      this.#knownAfter = head.position;
      this.#position = head.position;
      if (this.#policy) this.#adopt(this.#policy);
    }
    if (head.position <= this.#position) return;
    for (const { key, version, position } of await store.changes.after(this.#position, REMEMBERED_CHANGES)) {
      this.#recent.delete(key);
      this.#recent.set(key, { version, position });
      this.#position = position;
      this.options.changed(key);
    }
    for (const [key, { position }] of this.#recent) {
      if (this.#recent.size <= REMEMBERED_CHANGES) break;
      this.#recent.delete(key);
      this.#knownAfter = position;
    }
  }

  #adopt(policy: HostPolicy) {
    this.#policy = policy;
    this.options.reset(policy);
  }
}
