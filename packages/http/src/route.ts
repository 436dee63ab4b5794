import type { Answer, Caller, Endpoint, Validated } from '@shortwire/core';
import type { EventStream } from './event-stream.ts';

export interface ApiRequest<E extends Endpoint> {
  params: Validated<E, 'params'>;
  query: Validated<E, 'query'>;
  headers: Validated<E, 'headers'>;
  body: Validated<E, 'body'>;
  caller: E['role'] extends null ? undefined : Caller;
  /** The caller's W3C trace context, or a new one. Its trace id is the request id. */
  traceparent: string;
  /** Whether the caller would rather have this media type than JSON. */
  prefers(type: string): boolean;
}

interface Head {
  /** 200 unless given. */
  status?: number;
  headers?: Record<string, string>;
}

export type Reply<Json = unknown> =
  | (Head & { json: Json })
  | (Head & { type: string; content: string | Buffer })
  | { status: 204 }
  | { stream: EventStream };

export interface Route {
  endpoint: Endpoint;
  handle(request: never): Reply | Promise<Reply>;
}

/** Gives an endpoint its handler. To refuse a request, the handler throws a `Problem`. */
export const route = <E extends Endpoint>(
  endpoint: E,
  handle: (request: ApiRequest<E>) => Reply<Answer<E>> | Promise<Reply<Answer<E>>>,
): Route => ({ endpoint, handle });
