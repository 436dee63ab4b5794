export type { EventStream, ServerEvent } from './event-stream.ts';
export { type ApiRequest, type Reply, type Route, route } from './route.ts';
export { type ApiServerOptions, createApiServer } from './server.ts';
