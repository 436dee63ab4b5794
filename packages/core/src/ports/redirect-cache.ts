import type { HostPolicy } from '../link/host-policy.ts';
import type { Link, LinkKey } from '../link/link.ts';

/** The redirect read model that a cluster's nodes share. It may forget anything at any time, and holds no password hash. */
export interface RedirectCache {
  /** `position` says that every change up to it, in the change feed, had been put before these links were read. */
  get(keys: readonly LinkKey[]): Promise<{ links: (Link | undefined)[]; position: number }>;
  /** Keeps each link, tombstones too, unless it holds a later version. */
  put(links: readonly Link[]): Promise<void>;
  /** Every key that it holds throughout, some perhaps twice. */
  keys(): AsyncIterable<LinkKey[]>;
  drop(keys: readonly LinkKey[]): Promise<void>;
  /** The position of the part of the cache that is furthest behind. */
  position(): Promise<number>;
  /**
   * Puts the links that changed after `from` and up to `to`, and in the same step moves the position on. A part that is
   * behind `from`, because it was emptied or rolled back meanwhile, keeps its own.
   */
  advance(from: number, to: number, links: readonly Link[]): Promise<void>;
  /** Sets the position back to 0, for a change feed that starts again. */
  rewind(): Promise<void>;
  /** A copy of the host policy, for a node that starts while the store is down. */
  getPolicy(): Promise<HostPolicy | undefined>;
  putPolicy(policy: HostPolicy): Promise<void>;
}

/** A link read from the store longer ago than this is not put: a later version may have come and been evicted since. */
export const MAX_BACKFILL_AGE_MS = 2000;
