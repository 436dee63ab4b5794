import {
  type AppendResult,
  type Claim,
  type Commit,
  type Link,
  type LinkEvent,
  type LinkKey,
  linkKey,
} from '@shortwire/core';
import { encodeEvent, encodeLink } from './encoding.ts';
import { type Batch, batchesOf } from './search/entries.ts';

/** What the store holds, read in the transaction that will write. */
export interface Existing {
  link(key: LinkKey): Link | undefined;
  /** Expired ones too. */
  claim(id: string): Claim | undefined;
}

export interface Accepted {
  key: LinkKey;
  event: LinkEvent;
  link: Link;
  eventJson: string;
  linkJson: string;
  /** The state that it replaces. */
  previous: Link | undefined;
}

/** What a group of commits comes to. */
export interface Settlement {
  results: AppendResult[];
  /** In the group's order. */
  accepted: Accepted[];
  /** The last word on each claim that changes: `undefined` drops it. */
  claims: Map<string, Claim | undefined>;
  /** By how much each owner's sum of imported clicks changes. */
  imported: Map<string, number>;
  /** What the search index gains. */
  batches: Batch[];
}

export const unexpired = (claim: Claim | undefined): Claim | undefined =>
  claim?.expiresAt !== undefined && claim.expiresAt <= Date.now() ? undefined : claim;

/** The imported clicks that the catalogue counts for a link. */
export const importedClicks = (link: Link): number => (link.deleted ? 0 : link.importedClicks);

/** Decides a group as if its commits had come one after another. */
export function settle(commits: readonly Commit[], existing: Existing): Settlement {
  const links = new Map<LinkKey, Link>();
  const accepted: Accepted[] = [];
  const claims: Settlement['claims'] = new Map();
  const imported: Settlement['imported'] = new Map();
  const claimed = (id: string) => unexpired(claims.has(id) ? claims.get(id) : existing.claim(id));

  function count(link: Link | undefined, sign: 1 | -1) {
    if (link && importedClicks(link) > 0) {
      imported.set(link.owner, (imported.get(link.owner) ?? 0) + sign * link.importedClicks);
    }
  }

  const results = commits.map(({ event, claims: wanted = [], releases = [] }): AppendResult => {
    const key = event && linkKey(event.link);
    const released = key === undefined ? [] : releases.filter((id) => claimed(id)?.key === key);
    if (wanted.some(({ id }) => claimed(id) && !released.includes(id))) return 'claim-taken';
    if (event && key !== undefined) {
      const previous = links.get(key) ?? existing.link(key);
      // Judged by the latest state, so that a version stays taken after a purge has erased its event.
      if (previous && previous.version >= event.link.version) return 'version-taken';
      const linkJson = encodeLink(event.link);
      accepted.push({ key, event, link: event.link, eventJson: encodeEvent(event, linkJson), linkJson, previous });
      links.set(key, event.link);
      count(previous, -1);
      count(event.link, 1);
    }
    for (const id of released) claims.set(id, undefined);
    for (const claim of wanted) claims.set(claim.id, claim);
    return 'stored';
  });
  return { results, accepted, claims, imported, batches: batchesOf(accepted) };
}

/** Whether an event is one that the purge which left this tombstone erases. */
export const erasedBy = (tombstone: Link, { link }: LinkEvent): boolean =>
  link.id === tombstone.id && link.version < tombstone.version && linkKey(link) === linkKey(tombstone);

/** The purges that have something to erase. One from a backup comes without the events before it. */
export const tombstonesOf = (accepted: readonly Accepted[]): Link[] =>
  accepted.filter(({ link, previous }) => link.purged && previous !== undefined).map(({ link }) => link);
