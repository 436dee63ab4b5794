import type { Operations } from './operations.ts';

export type { ClickDigest } from './operations.ts';

export type OperationId = keyof Operations;
export type Query<Id extends OperationId> = Operations[Id]['query'];
export type Body<Id extends OperationId> = Operations[Id]['body'];
export type Answer<Id extends OperationId> = Operations[Id]['answer'];

export type Link = Answer<'createLink'>;
/** It has `clicks` if `withClicks` was asked for. */
export type CountedLink = Answer<'getLink'>;
export type NewLink = Body<'createLink'>;
export type LinkChanges = Body<'editLink'>;
export type LinkQuery = Query<'listLinks'>;
export type LinkPage = Answer<'listLinks'>;
export type BatchResult = Answer<'createLinks'>['results'][number];
export type Problem = Extract<BatchResult, { error: unknown }>['error'];
export type ProblemCode = Problem['code'];
export type LinkStats = Answer<'getLinkStats'>;
export type OwnerStats = Answer<'getStats'>;
export type LinkEvent = Answer<'getLinkHistory'>['events'][number];
export type ClickEvent = Extract<Answer<'readEvents'>['events'][number], { type: 'UrlClicked' }>;
export type Caller = Answer<'getCaller'>;
export type ApiKey = Answer<'listKeys'>['keys'][number];
export type NewKey = Body<'createKey'>;
export type Host = Answer<'addDomain'>;

export interface ClientOptions {
  /** Where the API is, without `/v1`: `http://127.0.0.1:8081`. */
  url: string;
  key?: string;
  /** For one attempt, its answer's body included. 30 s unless given. */
  timeoutMs?: number;
  /** How long after its first failure a call is still tried again. 60 s unless given; 0 never retries. */
  retryForMs?: number;
  /** How many batches of `shorten` calls may be under way at once. 4 unless given. */
  concurrency?: number;
  /** Called before each pause between attempts. */
  onRetry?(error: Error, pauseMs: number): void;
  fetch?: typeof fetch;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface CreateOptions extends CallOptions {
  /** In place of the automatic one, so that a call is also safe to repeat after your own program restarts. */
  idempotencyKey?: string;
}

export interface ChangeOptions extends CallOptions {
  /** The link's `version`. If it has changed since, the call fails with `version_mismatch`. */
  ifVersion?: number;
}
