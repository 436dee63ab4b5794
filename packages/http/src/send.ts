import type { ServerResponse } from 'node:http';
import { type Logger, Problem, toProblemDocument } from '@shortwire/core';

export function send(response: ServerResponse, status: number, type: string, content: string | Buffer, headers = {}) {
  const length = Buffer.byteLength(content);
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': length,
    'Cache-Control': 'no-store',
    ...headers,
  });
  response.end(content);
}

const COMPLAIN_EVERY_MS = 10_000;
let complainedAt = -Infinity;

function asProblem(error: unknown, log: Logger, requestId: unknown): Problem {
  if (error instanceof Problem) {
    if (error.code === 'unavailable' && error.cause && performance.now() - complainedAt > COMPLAIN_EVERY_MS) {
      complainedAt = performance.now();
      log.warn({ err: error, requestId }, 'requests are refused, as a store is unavailable');
    }
    return error;
  }
  if (error instanceof URIError) return new Problem('invalid_request', 'The path has a broken %-escape.');
  log.error({ err: error, requestId }, 'a request failed');
  return new Problem(
    'internal',
    "This is a fault in the server. Its log has the cause, under the answer's X-Request-Id.",
  );
}

export function sendProblem(response: ServerResponse, error: unknown, log: Logger) {
  const problem = toProblemDocument(asProblem(error, log, response.getHeader('X-Request-Id')));
  if (response.headersSent) return void response.destroy();
  if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (problem.status === 429 || problem.status === 503) response.setHeader('Retry-After', '1');
  send(response, problem.status, 'application/problem+json', JSON.stringify(problem));
}
