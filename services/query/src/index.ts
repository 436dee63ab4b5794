export { adminRoutes } from './admin/routes.ts';
export { linkRoutes } from './links/routes.ts';
