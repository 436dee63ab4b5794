import { ApiError, ConnectionError, UnexpectedResponseError } from './errors.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
const TRANSIENT_STATUSES = new Set([408, 429, 502, 503, 504]);
const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);

const statusOf = (error: unknown) =>
  error instanceof ApiError || error instanceof UnexpectedResponseError ? error.status : 0;

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown): boolean =>
  error instanceof ConnectionError || TRANSIENT_STATUSES.has(statusOf(error));

/** Whether the server surely did nothing. A browser does not say why a connection failed, so there it is never sure. */
export function didNothing(error: Error): boolean {
  return statusOf(error) === 429 || NEVER_CONNECTED.has((error.cause as { code?: string } | undefined)?.code ?? '');
}

/** Exponential with jitter, on top of what `Retry-After` asks for in seconds or as a date. */
export function pauseMs(failures: number, retryAfter?: string | null): number {
  const asked = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) * 1000 : Date.parse(retryAfter ?? '') - Date.now();
  const backoff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return Math.max(asked || 0, 0) + backoff;
}
