import type { Problem, ProblemCode } from './types.ts';

/** What every failed call throws, but for an aborted one, which throws its signal's reason. */
export class ShortwireError extends Error {
  override name = 'ShortwireError';
}

/** The server refused. The message says what to change. */
export class ApiError extends ShortwireError {
  override name = 'ApiError';
  readonly status: number;
  readonly code: ProblemCode;

  constructor({ status, code, detail }: Pick<Problem, 'status' | 'code' | 'detail'>) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** Something answered, but not as the API does: a proxy, or another server. */
export class UnexpectedResponseError extends ShortwireError {
  override name = 'UnexpectedResponseError';
  readonly status: number;

  constructor(url: string, status: number) {
    super(`What answers at ${url} is not Shortwire's API (HTTP status ${status}).`);
    this.status = status;
  }
}

/** No whole answer came. */
export class ConnectionError extends ShortwireError {
  override name = 'ConnectionError';
}

export class TimeoutError extends ConnectionError {
  override name = 'TimeoutError';
}
