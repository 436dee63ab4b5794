import { type EventStore, type Link, type LinkEvent, linkKey } from '@shortwire/core';
import { fromCursor, toCursor } from './cursor.ts';

const READ_AT_ONCE = 1000;

/** A page of one link's events. Those of earlier and later links with its code are left out. */
export async function historyOf(store: EventStore, link: Link, limit: number, cursor: string | undefined) {
  const events: LinkEvent[] = [];
  let after = cursor ? fromCursor(cursor)[1] : 0;
  while (after < link.version && events.length < limit) {
    const read = await store.history(linkKey(link), after, READ_AT_ONCE);
    events.push(...read.filter((event) => event.link.id === link.id).slice(0, limit - events.length));
    after = read.at(-1)?.link.version ?? link.version;
  }
  const end = events.at(-1)?.link.version ?? link.version;
  return { events, nextCursor: end < link.version ? toCursor(Number(link.id), end) : null };
}
