import { adminRoutes, ClickFeed, eventRoutes, linkRoutes, pipelineRoute, statsRoutes } from '@shortwire/query';
import type { StartRole } from '../role.ts';

export const start: StartRole = ({ adapters, settings: { baseUrl, namespace } }) => {
  const store = adapters.store();
  const rollups = adapters.rollups();
  const feed = new ClickFeed(adapters.clicks());
  return {
    routes: [
      ...linkRoutes(store, rollups, baseUrl),
      ...adminRoutes(store.registry),
      pipelineRoute(adapters.pipelineReports(), adapters.cluster ? 'cluster' : 'embedded'),
      ...statsRoutes(store, rollups, baseUrl),
      ...eventRoutes({ store, feed, logs: adapters.logs?.(), namespace, baseUrl }),
    ],
    ready: () => store.changes.head(),
    stop: () => feed.stop(),
  };
};
