export { pipelineRoute } from './admin/pipeline.ts';
export { adminRoutes } from './admin/routes.ts';
export { linkRoutes } from './links/routes.ts';
export { ClickFeed } from './live/click-feed.ts';
export { eventRoutes } from './live/routes.ts';
export { statsRoutes } from './stats/routes.ts';
