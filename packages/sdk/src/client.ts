import { type ClickStreamOptions, streamClicks } from './click-stream.ts';
import { ApiError } from './errors.ts';
import { linkBatcher } from './link-batcher.ts';
import { Transport } from './transport.ts';
import type {
  Answer,
  ApiKey,
  BatchResult,
  Caller,
  CallOptions,
  ChangeOptions,
  ClickDigest,
  ClickEvent,
  ClientOptions,
  CountedLink,
  CreateOptions,
  Host,
  Link,
  LinkChanges,
  LinkEvent,
  LinkPage,
  LinkStats,
  NewKey,
  NewLink,
  OperationId,
  OwnerStats,
  Query,
} from './types.ts';

type Options<Id extends OperationId> = Query<Id> & CallOptions;

const toRequest = (link: string | NewLink): NewLink => (typeof link === 'string' ? { url: link } : link);

async function* pages<Page extends { nextCursor: string | null }>(read: (cursor?: string) => Promise<Page>) {
  let page = await read();
  yield page;
  while (page.nextCursor !== null) {
    page = await read(page.nextCursor);
    yield page;
  }
}

/** A client of one Shortwire server. Make one and share it. */
export class Shortwire {
  readonly #api: Transport;
  readonly #shortenInBatch: ReturnType<typeof linkBatcher>;

  constructor(options: ClientOptions) {
    this.#api = new Transport(options);
    this.#shortenInBatch = linkBatcher(
      async (json, signal) => (await this.#api.json('createLinks', { json, options: { signal } })).results,
      Math.max(options.concurrency ?? 4, 1),
    );
  }

  /** Calls made together travel as batches, and each succeeds or fails alone. */
  async shorten(link: string | NewLink, options: CreateOptions = {}): Promise<Link> {
    const request = toRequest(link);
    if (options.idempotencyKey) return this.#api.json('createLink', { json: JSON.stringify(request), options });
    const result = await this.#shortenInBatch(request, options.signal);
    if ('error' in result) throw new ApiError(result.error);
    return result.link;
  }

  /** A result for each link, in order. Any number of them; with an `idempotencyKey`, one batch of up to 1,000. */
  async shortenMany(links: readonly (string | NewLink)[], options: CreateOptions = {}): Promise<BatchResult[]> {
    const requests = links.map(toRequest);
    if (!options.idempotencyKey) return Promise.all(requests.map((link) => this.#shortenInBatch(link, options.signal)));
    return (await this.#api.json('createLinks', { json: JSON.stringify({ links: requests }), options })).results;
  }

  getLink(code: string, options?: Options<'getLink'>): Promise<CountedLink> {
    return this.#api.json('getLink', { name: code, options });
  }

  /** One page, newest first. */
  listLinks(options?: Options<'listLinks'>): Promise<LinkPage> {
    return this.#api.json('listLinks', { options });
  }

  /** Every link that matches, newest first. `limit` is the size of a page. */
  async *links(options: Options<'listLinks'> = {}): AsyncGenerator<CountedLink, void> {
    const read = (cursor = options.cursor) => this.listLinks({ limit: 1000, ...options, cursor });
    for await (const { links } of pages(read)) yield* links;
  }

  /** `null` clears a field. */
  editLink(code: string, changes: LinkChanges, options?: Query<'editLink'> & ChangeOptions): Promise<Link> {
    return this.#api.json('editLink', { name: code, json: JSON.stringify(changes), options });
  }

  deleteLink(code: string, options?: Query<'deleteLink'> & ChangeOptions): Promise<void> {
    return this.#api.json('deleteLink', { name: code, options });
  }

  /** A link's events, oldest first. */
  async *history(code: string, options: Options<'getLinkHistory'> = {}): AsyncGenerator<LinkEvent, void> {
    const read = (cursor = options.cursor) =>
      this.#api.json('getLinkHistory', { name: code, options: { ...options, cursor } });
    for await (const { events } of pages(read)) yield* events;
  }

  getLinkQr(code: string, options?: Options<'getLinkQr'>): Promise<Blob> {
    return this.#api.send('getLinkQr', { name: code, options }, /^image\//, (response) => response.blob());
  }

  getLinkStats(code: string, options?: Options<'getLinkStats'>): Promise<LinkStats> {
    return this.#api.json('getLinkStats', { name: code, options });
  }

  /** The stats of all your links. */
  getStats(options?: Options<'getStats'>): Promise<OwnerStats> {
    return this.#api.json('getStats', { options });
  }

  /** Clicks as they happen, with no end. It connects again by itself; the clicks in between are not sent. */
  clicks(options: ClickStreamOptions = {}): AsyncGenerator<ClickEvent, void> {
    return streamClicks<ClickEvent>(this.#api, 'streamClicks', options);
  }

  /** Like `clicks`, but one digest a second, however many arrive. */
  clickDigests(options: ClickStreamOptions = {}): AsyncGenerator<ClickDigest, void> {
    return streamClicks<ClickDigest>(this.#api, 'streamClickDigests', options);
  }

  /** The rate and lag of each stage, over all processes. For admins. */
  getPipeline(options?: CallOptions): Promise<Answer<'getPipeline'>> {
    return this.#api.json('getPipeline', { options });
  }

  /** One page of raw events, from an embedded server. */
  readEvents(options: Options<'readEvents'>): Promise<Answer<'readEvents'>> {
    return this.#api.json('readEvents', { options });
  }

  getAsyncApi(options?: CallOptions): Promise<Answer<'getAsyncApi'>> {
    return this.#api.json('getAsyncApi', { options });
  }

  /** Whose key this is. */
  getCaller(options?: CallOptions): Promise<Caller> {
    return this.#api.json('getCaller', { options });
  }

  /** The answer's `key` is never shown again. */
  createKey(key: NewKey, options?: CallOptions): Promise<ApiKey & { key: string }> {
    return this.#api.json('createKey', { json: JSON.stringify(key), options });
  }

  async listKeys(options?: CallOptions): Promise<ApiKey[]> {
    return (await this.#api.json('listKeys', { options })).keys;
  }

  revokeKey(id: string, options?: CallOptions): Promise<void> {
    return this.#api.json('revokeKey', { name: id, options });
  }

  addDomain(host: string, options?: CallOptions): Promise<Host> {
    return this.#api.json('addDomain', { json: JSON.stringify({ host }), options });
  }

  async listDomains(options?: CallOptions): Promise<Host[]> {
    return (await this.#api.json('listDomains', { options })).domains;
  }

  removeDomain(host: string, options?: CallOptions): Promise<void> {
    return this.#api.json('removeDomain', { name: host, options });
  }

  denyHost(host: string, options?: CallOptions): Promise<Host> {
    return this.#api.json('denyHost', { json: JSON.stringify({ host }), options });
  }

  async listDeniedHosts(options?: CallOptions): Promise<Host[]> {
    return (await this.#api.json('listDeniedHosts', { options })).deniedHosts;
  }

  allowHost(host: string, options?: CallOptions): Promise<void> {
    return this.#api.json('allowHost', { name: host, options });
  }
}
