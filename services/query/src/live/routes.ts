import { EVENT_FORMAT, endpoints, findLink, ownerScope, Problem, type Store } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';
import { asyncApiDocument } from './asyncapi.ts';
import type { ClickFeed } from './click-feed.ts';
import { type EventLogs, readEventPage } from './event-pages.ts';

interface Parts {
  store: Store;
  feed: ClickFeed;
  /** Absent on a cluster. */
  logs?: EventLogs;
  namespace: string;
  baseUrl: string;
}

export function eventRoutes({ store, feed, logs, namespace, baseUrl }: Parts): Route[] {
  let document: Record<string, unknown> | undefined;
  return [
    route(endpoints.streamClicks, async ({ query: { code, domain }, caller }) => {
      if (code !== undefined) {
        const link = await findLink(store.events, baseUrl, caller, { code, domain });
        return { stream: feed.stream({ linkId: link.id }) };
      }
      if (domain !== undefined) throw new Problem('invalid_request', 'domain: picks a link, so it needs `code` too.');
      return { stream: feed.stream({ owner: ownerScope(caller) }) };
    }),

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
