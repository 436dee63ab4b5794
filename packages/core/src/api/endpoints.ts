import { adminEndpoints } from './admin-endpoints.ts';
import { linkEndpoints } from './link-endpoints.ts';
import { liveEndpoints } from './live-endpoints.ts';
import { statsEndpoints } from './stats-endpoints.ts';

/** The whole API, by operation id. An endpoint is served only if it is here. */
export const endpoints = { ...linkEndpoints, ...statsEndpoints, ...liveEndpoints, ...adminEndpoints };
