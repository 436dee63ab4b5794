import type { z } from 'zod';
import type { Role } from '../ports/registry.ts';
import type { ProblemCode } from '../problem.ts';

export interface EndpointResponse {
  description: string;
  json?: z.ZodType;
  /** The other media types that it can come in. */
  media?: readonly string[];
  /** What each header holds. */
  headers?: Readonly<Record<string, string>>;
}

/**
 * One call of the API, apart from its handler: requests are validated by it, and the OpenAPI document and the SDK's
 * types are made from it. The `query` role serves every GET, and the `write` role the rest.
 */
export interface Endpoint {
  method: 'get' | 'post' | 'patch' | 'delete';
  /** Under `/v1`, with parameters in braces. */
  path: string;
  /** The least role that may call it. `null`: it needs no key. */
  role: Role | null;
  /** Its section in the docs. */
  tag: string;
  summary: string;
  description?: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** By lower-case name. */
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** The field of the body that a `text/plain` body stands for. */
  textField?: string;
  /** 1 MiB unless given. */
  maxBodyBytes?: number;
  responses: Readonly<Record<number, EndpointResponse>>;
  /** Its refusals, beside those that any call can meet. */
  problems?: readonly ProblemCode[];
}

/** A part of a request as its handler gets it: validated, with defaults filled in. */
export type Validated<E, Part extends 'params' | 'query' | 'headers' | 'body'> =
  E extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

/** The JSON that an endpoint answers with. */
export type Answer<E extends Endpoint> = E['responses'][keyof E['responses']] extends infer Response
  ? Response extends { json: infer Schema extends z.ZodType }
    ? z.output<Schema>
    : undefined
  : never;
