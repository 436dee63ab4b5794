import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import { endpoints, type Logger, Problem, type Registry, withDeadline } from '@shortwire/core';
import express, { type ErrorRequestHandler, type Express } from 'express';
import helmet from 'helmet';
import { register } from 'prom-client';
import { mountApi } from './api-routes.ts';
import { authenticator } from './authenticate.ts';
import { mountDashboard } from './dashboard.ts';
import { mountDocs } from './docs.ts';
import { type Route, route } from './route.ts';
import { send, sendProblem } from './send.ts';
import { routeServer } from './serve-route.ts';

export interface ApiServerOptions {
  routes: Route[];
  /** Absent in a process that runs neither `write` nor `query`. */
  adminKey: string | undefined;
  registry: Registry;
  log: Logger;
  /** Rejects, with the reason, while this process should get no traffic. */
  ready(): Promise<void>;
  metrics(): Promise<string>;
  /** The requests a second that one key may make. 0 or absent: any number. */
  rateLimit?: number;
  /** The built dashboard, to serve at the root. */
  dashboardDir?: string;
}

/** Longer than load balancers keep an idle connection (60 to 75 s), or they would reuse one that is closing. */
const KEEP_ALIVE_MS = 95_000;
const READY_WITHIN_MS = 1700;
const TEXT = 'text/plain; charset=utf-8';

/** Express changes the prototype of each request and response, which is slow, unless they are born with it. */
function messageClasses(app: Express) {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request);
  app.response = Object.setPrototypeOf(Response.prototype, app.response);
  return { IncomingMessage: Request, ServerResponse: Response };
}

/** A file's server passes on a condition or a range that it cannot meet as an error, with the file's headers set. */
const refuseFile: ErrorRequestHandler = (error, _request, response, next) => {
  if (error.status !== 412 && error.status !== 416) return next(error);
  response.removeHeader('Content-Encoding');
  send(response, error.status, TEXT, `${error.message}\n`);
};

/** The server of the API port. Once it is closed, it ends its event streams and its kept-alive connections. */
export function createApiServer(options: ApiServerOptions): Server {
  const { adminKey, log, rateLimit = 0 } = options;
  const app = express().disable('x-powered-by');
  const timeouts = { keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: 20_000, requestTimeout: 120_000 };
  const server = createServer({ ...messageClasses(app), ...timeouts, connectionsCheckingInterval: 5000 }, app);

  // TLS ends at a proxy, if there is any, so whether to insist on it is the proxy's to say.
  const contentSecurityPolicy = { directives: { upgradeInsecureRequests: null } };
  app.use(helmet({ contentSecurityPolicy, strictTransportSecurity: false }));

  const me = route(endpoints.getCaller, ({ caller }) => ({ json: caller }));
  const authenticate = authenticator(adminKey, options.registry);
  const serve = routeServer({ authenticate, rateLimit, log, stopping: () => !server.listening });
  mountApi(app, options.routes.length > 0 ? [...options.routes, me] : [], serve);

  app.get('/healthz', (_, response) => send(response, 200, TEXT, 'ok\n'));
  app.get('/readyz', async (_, response) => {
    await withDeadline(READY_WITHIN_MS, 'A store', options.ready()).catch((cause: Error) => {
      throw cause instanceof Problem ? cause : new Problem('unavailable', cause.message);
    });
    send(response, 200, TEXT, 'ready\n');
  });
  app.get('/metrics', async (_, response) => send(response, 200, register.contentType, await options.metrics()));
  mountDocs(app);
  if (options.dashboardDir) mountDashboard(app, options.dashboardDir);
  app.use(refuseFile);

  app.use(() => {
    throw new Problem('not_found', 'Nothing is at this path. The API is under /v1, and /docs describes it.');
  });
  app.use(((error, _request, response, _next) => sendProblem(response, error, log)) satisfies ErrorRequestHandler);
  return server;
}
