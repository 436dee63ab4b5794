import { onAbort, sleep } from './abort.ts';
import { ApiError, ConnectionError, ShortwireError, TimeoutError, UnexpectedResponseError } from './errors.ts';
import { didNothing, isTransient, pauseMs } from './retry.ts';
import { ROUTES } from './routes.ts';
import type { Answer, ChangeOptions, ClientOptions, CreateOptions, OperationId, Query } from './types.ts';

export interface Call<Id extends OperationId> {
  /** The code, id or host in the path. */
  name?: string;
  /** What the caller gave: the query, and beside it the options that are not part of it. */
  options?: Partial<NonNullable<Query<Id>>> | CreateOptions | ChangeOptions;
  json?: string;
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
const randomKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

function pathSegment(name = ''): string {
  // A URL would drop these, and the call would reach another endpoint.
  if (!/^\.{0,2}$/.test(name)) return encodeURIComponent(name);
  throw new ApiError({ status: 404, code: 'not_found', detail: `Nothing is named "${name}".` });
}

/** Sends calls, each as often as is safe and needed. */
export class Transport {
  readonly #options: ClientOptions;
  readonly #url: string;
  readonly #headers: Record<string, string>;

  constructor(options: ClientOptions) {
    const { protocol, origin, pathname } = new URL(options.url);
    if (!/^https?:$/.test(protocol)) throw new TypeError('The URL of the API must begin with http:// or https://.');
    const key = options.key?.trim();
    if (key && /[^\x21-\x7e]/.test(key)) throw new TypeError('An API key is printable ASCII with no spaces.');
    this.#options = options;
    this.#url = origin + pathname.replace(/(\/v1)?\/*$/, '');
    this.#headers = key ? { authorization: `Bearer ${key}` } : {};
  }

  json<Id extends OperationId>(id: Id, call: Call<Id>): Promise<Answer<Id>> {
    return this.send(id, call, /json/, (response) => response.json() as Promise<Answer<Id>>);
  }

  /** `read` is part of the attempt: if the body is cut off, the call is tried again. */
  async send<Id extends OperationId, T>(id: Id, call: Call<Id>, type: RegExp, read: (ok: Response) => Promise<T>) {
    const { url, init, signal, repeatable } = this.#prepare(id, call);
    const { retryForMs = 60_000, onRetry } = this.#options;
    let giveUpAt: number | undefined;
    let maybeDone = false;
    for (let failures = 0; ; failures++) {
      let retryAfter: string | null = null;
      try {
        return await this.#attempt(url, init, signal, async (response) => {
          const { ok, status, headers } = response;
          const given = headers.get('content-type') ?? '';
          retryAfter = headers.get('retry-after');
          if (status === 204) return undefined as T;
          if (ok && type.test(given)) return read(response);
          if (given.startsWith('application/problem+json')) throw new ApiError((await response.json()) as never);
          await response.body?.cancel();
          throw new UnexpectedResponseError(this.#url, status);
        });
      } catch (error) {
        if (!(error instanceof ShortwireError) || signal?.aborted) throw error;
        const isGone = error instanceof ApiError && error.code === 'not_found';
        if (isGone && maybeDone && init.method === 'DELETE') return undefined as T;
        maybeDone ||= !didNothing(error);
        giveUpAt ??= performance.now() + retryForMs;
        const pause = pauseMs(failures, retryAfter);
        if (!isTransient(error) || (maybeDone && !repeatable) || performance.now() + pause > giveUpAt) throw error;
        onRetry?.(error, pause);
        await sleep(pause, signal);
      }
    }
  }

  #prepare<Id extends OperationId>(id: Id, { name, options, json }: Call<Id>) {
    const { signal, idempotencyKey, ifVersion, ...query } = (options ?? {}) as CreateOptions & ChangeOptions;
    const [method, path] = ROUTES[id].split(' ') as [string, string];
    const url = new URL(`${this.#url}/v1${path.replace(/\{\w+\}/, () => pathSegment(name))}`);
    for (const [field, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(field, String(value));
    }
    const isKeyed = id === 'createLink' || id === 'createLinks';
    const headers = {
      ...this.#headers,
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...(isKeyed && { 'idempotency-key': idempotencyKey ?? randomKey() }),
      ...(ifVersion !== undefined && { 'if-match': `"${ifVersion}"` }),
    };
    // Following a redirect would turn a POST into a GET.
    const init: RequestInit = { method, headers: new Headers(headers), body: json, redirect: 'manual' };
    return { url, init, signal, repeatable: isKeyed || method !== 'POST' };
  }

  async #attempt<T>(url: URL, init: RequestInit, signal: AbortSignal | undefined, read: (r: Response) => Promise<T>) {
    const { timeoutMs = 30_000, fetch: request = fetch } = this.#options;
    const attempt = new AbortController();
    const unwatch = onAbort(signal, () => attempt.abort(signal?.reason));
    const timeOut = () => attempt.abort(new TimeoutError(`${this.#url} did not answer within ${timeoutMs} ms.`));
    const timer = setTimeout(timeOut, Math.min(timeoutMs, 2 ** 31 - 1));
    try {
      return await read(await request(url, { ...init, signal: attempt.signal }));
    } catch (error) {
      attempt.signal.throwIfAborted();
      if (error instanceof ShortwireError) throw error;
      const cause = ((error as Error).cause ?? error) as Error & { code?: string };
      throw new ConnectionError(`Cannot reach ${this.#url} (${cause.code ?? cause.message}).`, { cause });
    } finally {
      clearTimeout(timer);
      unwatch();
    }
  }
}
