import { type EventStore, type Link, type LinkChange, linkKey, type Rollups } from '@shortwire/core';
import type { ChangeLink } from './change.ts';
import type { Asker } from './place-order.ts';

const EVENTS_AT_ONCE = 200;

/** The last state of each link that has had a code. */
async function linksOf(events: EventStore, latest: Link): Promise<Link[]> {
  const links = new Map<string, Link>();
  for (let after = 0; after < latest.version; ) {
    const page = await events.history(linkKey(latest), after, EVENTS_AT_ONCE);
    for (const { link } of page) if (link.version <= latest.version) links.set(link.id, link);
    after = page.at(-1)?.link.version ?? latest.version;
  }
  return [...links.values()];
}

/** Erases a link, and those that had its code before: no call could name them. A repeat finishes what a failure left. */
export function codePurger(change: ChangeLink, events: EventStore, rollups: Pick<Rollups, 'purge'>) {
  return async (which: Pick<LinkChange, 'code' | 'ifVersions'>, domain: string | undefined, asker: Asker) => {
    const latest = await change({ type: 'Purge', ...which }, domain, asker);
    await rollups.purge(latest);
    for (const link of await linksOf(events, latest)) {
      if (link.id === latest.id) continue;
      if (!link.purged) await change({ type: 'PurgeEarlier', code: which.code, earlier: link }, domain, asker);
      await rollups.purge(link);
    }
  };
}

export type PurgeCode = ReturnType<typeof codePurger>;
