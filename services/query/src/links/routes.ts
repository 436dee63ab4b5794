import {
  type CountedLink,
  endpoints,
  etagHeader,
  findLink,
  type Link,
  noSuchLink,
  type Rollups,
  type Store,
  shortUrl,
  toLinkCloudEvent,
  toLinkResource,
} from '@shortwire/core';
import { type Route, route } from '@shortwire/http';
import { historyOf } from './history.ts';
import { listLinks } from './list.ts';
import { qrImage } from './qr.ts';

export function linkRoutes(store: Store, rollups: Pick<Rollups, 'totals'>, baseUrl: string): Route[] {
  async function show(links: Link[], withClicks = false): Promise<CountedLink[]> {
    const resources = links.map((link) => toLinkResource(link, baseUrl));
    if (!withClicks || links.length === 0) return resources;
    const totals = await rollups.totals(links.map(({ id }) => id));
    return resources.map((link, index) => Object.assign(link, { clicks: (totals[index] ?? 0) + link.importedClicks }));
  }

  return [
    route(endpoints.listLinks, async ({ query, caller }) => {
      const { links, nextCursor } = await listLinks(store, baseUrl, caller, query);
      return { json: { links: await show(links, query.withClicks), nextCursor } };
    }),

    route(endpoints.getLink, async ({ params: { code }, query: { domain, withClicks }, caller }) => {
      const link = await findLink(store.events, baseUrl, caller, { code, domain });
      const [json] = (await show([link], withClicks)) as [CountedLink];
      return { headers: etagHeader(link), json };
    }),

    route(endpoints.getLinkHistory, async ({ params: { code }, query: { domain, limit, cursor }, caller }) => {
      const link = await findLink(store.events, baseUrl, caller, { code, domain, evenDeleted: true });
      if (link.purged) throw noSuchLink(code);
      const { events, nextCursor } = await historyOf(store.events, link, limit, cursor);
      return { json: { events: events.map((event) => toLinkCloudEvent(event, baseUrl)), nextCursor } };
    }),

    route(endpoints.getLinkQr, async ({ params: { code }, query: { domain, format, size }, caller }) => {
      const link = await findLink(store.events, baseUrl, caller, { code, domain });
      return qrImage(shortUrl(link, baseUrl), format, size);
    }),
  ];
}
