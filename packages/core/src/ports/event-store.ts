import type { Link, LinkKey } from '../link/link.ts';
import type { LinkEvent } from '../link/link-event.ts';

export interface LinkVersion {
  key: LinkKey;
  version: number;
}

/** Ties something that must be unique (a URL for reuse, an idempotency key) to the version of a link that answered it. */
export interface Claim extends LinkVersion {
  id: string;
  /** Whatever else the claimant needs to answer again. */
  note?: string;
  /** From then on it is as if it were not there. */
  expiresAt?: number;
}

/** Stored whole or not at all. */
export interface Commit {
  event?: LinkEvent;
  claims?: Claim[];
  /** Ids of claims to drop, where they point at the event's link. */
  releases?: string[];
}

export type AppendResult = 'stored' | 'version-taken' | 'claim-taken';

/**
 * The truth about links. Every read sees every append that has resolved, on any node. Like every port, it rejects with
 * the problem `unavailable` when it cannot tell; an append that rejects may or may not have been stored.
 */
export interface EventStore {
  /**
   * Stores a group of commits in as few durable writes as their size allows, and updates the catalogue, the change feed and the outbox with
   * them. One key and version is stored once, and so is one claim id, also within the group; a commit that loses does
   * not fail the others. Where both are taken, the result is `claim-taken`. An event whose link is `purged` erases the
   * earlier events of that link's id.
   */
  append(commits: readonly Commit[]): Promise<AppendResult[]>;
  /** The latest state of each key, tombstones included. */
  current(keys: readonly LinkKey[]): Promise<(Link | undefined)[]>;
  events(versions: readonly LinkVersion[]): Promise<(LinkEvent | undefined)[]>;
  /** The events of a key after a version, oldest first. Earlier links that had the code are among them. */
  history(key: LinkKey, afterVersion: number, limit: number): Promise<LinkEvent[]>;
  claims(ids: readonly string[]): Promise<(Claim | undefined)[]>;
}
