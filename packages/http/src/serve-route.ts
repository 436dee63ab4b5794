import { type Caller, hasRole, type Logger, Problem, type Role, validate } from '@shortwire/core';
import type { Request, RequestHandler, Response } from 'express';
import { Histogram } from 'prom-client';
import { z } from 'zod';
import type { Authenticate } from './authenticate.ts';
import { bodyReader } from './body.ts';
import { bodyBudget, type Room } from './body-budget.ts';
import { streamEvents } from './event-stream.ts';
import { outageDeadline } from './outage-deadline.ts';
import { rateLimiter } from './rate-limit.ts';
import type { Reply, Route } from './route.ts';
import { send, sendProblem } from './send.ts';
import { traceId, traceparentOf } from './trace.ts';

const duration = new Histogram({
  name: 'shortwire_api_request_duration_seconds',
  help: 'The time taken to answer an API request.',
  labelNames: ['operation', 'status'],
  buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5],
});

const NO_QUERY = z.strictObject({});

interface Options {
  authenticate: Authenticate;
  rateLimit: number;
  log: Logger;
  stopping(): boolean;
}

/** What happens around every handler: check the key, its role and its rate; validate; answer; measure. */
export function routeServer({ authenticate, rateLimit, log, stopping }: Options) {
  const countRequest = rateLimiter();
  const roomFor = bodyBudget();
  const inTime = outageDeadline();

  async function admit(request: Request, least: Role): Promise<Caller> {
    const { caller, rateLimit: ownLimit } = await authenticate(request.headers.authorization);
    await countRequest(caller.keyId, ownLimit ?? rateLimit);
    if (hasRole(caller, least)) return caller;
    throw new Problem('forbidden', `This needs a key with the role ${least}; this one has the role ${caller.role}.`);
  }

  return (operation: string, { endpoint, handle }: Route): RequestHandler => {
    const readBody = bodyReader(endpoint);

    async function answer(request: Request, response: Response, reply: Reply) {
      if ('stream' in reply) {
        if (request.method === 'HEAD') return send(response, 200, 'text/event-stream', '');
        const keyHolds = async () => !endpoint.role || Boolean(await authenticate(request.headers.authorization));
        return streamEvents(response, reply.stream, async () => !stopping() && keyHolds());
      }
      if (stopping()) response.setHeader('Connection', 'close');
      if ('json' in reply) {
        send(response, reply.status ?? 200, 'application/json', JSON.stringify(reply.json), reply.headers);
      } else if ('content' in reply) send(response, reply.status ?? 200, reply.type, reply.content, reply.headers);
      else response.writeHead(reply.status).end();
    }

    return async (request, response) => {
      const started = performance.now();
      const traceparent = traceparentOf(request.headers.traceparent);
      const requestId = traceId(traceparent);
      response.setHeader('X-Request-Id', requestId);
      let caller: Caller | undefined;
      let room: Room | undefined;
      try {
        caller = endpoint.role ? await admit(request, endpoint.role) : undefined;
        const admittingMs = performance.now() - started;
        room = roomFor(caller?.keyId ?? '');
        const input = {
          params: endpoint.params && validate(endpoint.params, request.params, 'path'),
          query: validate(endpoint.query ?? NO_QUERY, request.query, 'query'),
          headers: endpoint.headers && validate(endpoint.headers, request.headers, 'headers'),
          body: endpoint.body && validate(endpoint.body, await readBody(request, response, room), 'body'),
          caller,
          traceparent,
          prefers: (type: string) => !!request.headers.accept?.includes(type) && request.accepts('json', type) === type,
        };
        await answer(request, response, await inTime(admittingMs, Promise.resolve(handle(input as never))));
      } catch (error) {
        sendProblem(response, error, log);
      }
      room?.release();
      const ms = performance.now() - started;
      duration.observe({ operation, status: response.statusCode }, ms / 1000);
      log.debug({ requestId, operation, keyId: caller?.keyId, status: response.statusCode, ms }, 'answered');
    };
  };
}
