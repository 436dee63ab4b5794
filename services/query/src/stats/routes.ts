import { endpoints, findLink, maySee, ownerScope, Problem, type Rollups, type Store } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';
import { isAllTime, readReport, toStats } from './read-stats.ts';
import { TOP_LINKS, topLinks } from './top-links.ts';

export function statsRoutes(store: Store, rollups: Pick<Rollups, 'report' | 'totals'>, baseUrl: string): Route[] {
  return [
    route(endpoints.getLinkStats, async ({ params: { code }, query, caller }) => {
      const link = await findLink(store.events, baseUrl, caller, { code, domain: query.domain });
      const { report, period } = await readReport(rollups, { linkId: link.id }, query);
      return { json: toStats(report, period, query.tz, isAllTime(query) ? link.importedClicks : 0) };
    }),

    route(endpoints.getStats, async ({ query, caller }) => {
      const owner = query.owner ?? ownerScope(caller);
      if (owner !== undefined && !maySee(caller, owner)) {
        throw new Problem('forbidden', "Only an admin can see another owner's stats. Leave out `owner`.");
      }
      const [{ report, period }, imported] = await Promise.all([
        readReport(rollups, { owner }, query),
        isAllTime(query) ? store.catalogue.imported(owner, 2 * TOP_LINKS) : undefined,
      ]);
      const top = await topLinks({ events: store.events, rollups, baseUrl }, report.topLinks, imported?.top);
      return { json: { ...toStats(report, period, query.tz, imported?.clicks ?? 0), topLinks: top } };
    }),
  ];
}
