import { type Endpoint, endpoints, Problem } from '@shortwire/core';
import type { Express, RequestHandler } from 'express';
import type { Route } from './route.ts';

const expressPath = ({ path }: Endpoint) => `/v1${path.replace(/\{(\w+)\}/g, ':$1')}`;

const servedElsewhere =
  ({ method }: Endpoint): RequestHandler =>
  () => {
    const role = method === 'get' ? 'query' : 'write';
    throw new Problem('role_not_served', `This process does not run the role "${role}". Call one that does.`);
  };

/** Mounts every endpoint of the API, also those that this process has no handler for. */
export function mountApi(app: Express, routes: Route[], serve: (operation: string, route: Route) => RequestHandler) {
  const all: [string, Endpoint][] = Object.entries(endpoints);
  const methodsByPath = new Map<string, string[]>();
  for (const [operation, endpoint] of all) {
    const path = expressPath(endpoint);
    const route = routes.find((route) => route.endpoint === endpoint);
    app[endpoint.method](path, route ? serve(operation, route) : servedElsewhere(endpoint));
    methodsByPath.set(path, [...(methodsByPath.get(path) ?? []), endpoint.method.toUpperCase()]);
  }
  for (const [path, methods] of methodsByPath) {
    app.all(path, (request, response) => {
      response.setHeader('Allow', methods.join(', '));
      throw new Problem('method_not_allowed', `This path takes ${methods.join(', ')}, and not ${request.method}.`);
    });
  }
}
