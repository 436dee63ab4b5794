import {
  type Answer,
  type Caller,
  type ClickLog,
  type endpoints,
  isErased,
  type LinkLog,
  maySee,
  toClickCloudEvent,
  toLinkCloudEvent,
  type Validated,
} from '@shortwire/core';

export interface EventLogs {
  clicks: ClickLog;
  links: LinkLog;
}

type Page = Answer<typeof endpoints.readEvents>;
type Query = Validated<typeof endpoints.readEvents, 'query'>;

/** How long one request may look for the caller's events among other owners'. */
const SEARCH_MS = 30;
const LOOK_AT_ONCE = { clicks: 2000, links: 1000 };

/** Up to `limit` of the caller's events after the cursor. */
export async function readEventPage(logs: EventLogs, baseUrl: string, caller: Caller, query: Query): Promise<Page> {
  const { topic, limit } = query;
  const batch = caller.role === 'admin' ? limit + 1 : LOOK_AT_ONCE[topic];
  const read = async (after: number) =>
    topic === 'clicks'
      ? (await logs.clicks.read(after, batch)).map(({ cursor, event }) => ({
          cursor,
          owner: isErased(event) ? undefined : event.owner,
          show: () => toClickCloudEvent(event),
        }))
      : (await logs.links.read(after, batch)).map(({ cursor, event }) => ({
          cursor,
          owner: event.link.owner,
          show: () => toLinkCloudEvent(event, baseUrl),
        }));

  const events: Page['events'] = [];
  let position = Number(query.cursor ?? 0);
  const page = (more: boolean) => ({ events, nextCursor: String(position), more });
  for (const stopAt = performance.now() + SEARCH_MS; performance.now() < stopAt; ) {
    const entries = await read(position);
    for (const { cursor, owner, show } of entries) {
      if (owner !== undefined && maySee(caller, owner)) {
        if (events.length === limit) return page(true);
        events.push(show());
      }
      position = cursor;
    }
    if (entries.length < batch) return page(false);
  }
  return page(true);
}
