import type { LinkVersion } from './event-store.ts';

export interface Change extends LinkVersion {
  position: number;
}

/**
 * Every event that outdates an earlier state (its version is above 1), in one order: what caches follow. Positions
 * start at 1 and rise, and a change never appears behind one that has been seen.
 */
export interface ChangeFeed {
  /** One cheap read: the last change's position (0 if none), and a number that rises with each write to the registry. */
  head(): Promise<{ position: number; registryRevision: number }>;
  after(position: number, limit: number): Promise<Change[]>;
}

/** A redirect node that has not read the feed's head for this long reads it before it answers. A change must hold in 1 s. */
export const MAX_STALENESS_MS = 900;
