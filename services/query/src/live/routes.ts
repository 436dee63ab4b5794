import { type Caller, EVENT_FORMAT, endpoints, findLink, ownerScope, Problem, type Store } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';
import { asyncApiDocument } from './asyncapi.ts';
import type { ClickFeed, ClickFilter } from './click-feed.ts';
import { clickDigests, everyClick } from './click-streams.ts';
import { type EventLogs, readEventPage } from './event-pages.ts';

interface Parts {
  store: Store;
  feed: ClickFeed;
  /** Absent on a cluster. */
  logs?: EventLogs;
  namespace: string;
  baseUrl: string;
}

type StreamRequest = { query: { code?: string; domain?: string }; caller: Caller };

export function eventRoutes({ store, feed, logs, namespace, baseUrl }: Parts): Route[] {
  let document: Record<string, unknown> | undefined;

  async function filterOf({ query: { code, domain }, caller }: StreamRequest): Promise<ClickFilter> {
    const listener = caller.owner;
    if (code !== undefined)
      return { listener, linkId: (await findLink(store.events, baseUrl, caller, { code, domain })).id };
    if (domain !== undefined) throw new Problem('invalid_request', 'domain: picks a link, so it needs `code` too.');
    return { listener, owner: ownerScope(caller) };
  }

  return [
    route(endpoints.streamClicks, async (request) => ({ stream: everyClick(feed, await filterOf(request)) })),
    route(endpoints.streamClickDigests, async (request) => ({ stream: clickDigests(feed, await filterOf(request)) })),

    route(endpoints.readEvents, async ({ query, caller }) => {
      if (logs) return { json: await readEventPage(logs, baseUrl, caller, query) };
      const topic = `${namespace}.${query.topic}.v${EVENT_FORMAT}`;
      throw new Problem('read_from_kafka', `On a cluster, read the Kafka topic ${topic}. See /v1/asyncapi.json.`);
    }),

    route(endpoints.getAsyncApi, () => {
      document ??= asyncApiDocument(namespace);
      return { json: document };
    }),
  ];
}
