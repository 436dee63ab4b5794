import { type Logger, Problem, type RedirectCache, type Store, withDeadline } from '@shortwire/core';
import { answerer } from './answer/answer.ts';
import { sendPage, sendSitePath } from './answer/pages.ts';
import type { Reply, Visit } from './http/exchange.ts';
import { ShortcutServer } from './http/shortcut-server.ts';
import type { JournalWriter } from './journal/writer.ts';
import { LinkLookup } from './lookup/link-lookup.ts';
import { timeSome } from './metrics.ts';
import { parseTarget, pathAndQuery } from './request-target.ts';
import { visitorReader } from './visitor/visitor.ts';

export interface RedirectServerOptions {
  store: Store;
  /** Absent where the store is as near as a cache would be. */
  cache?: RedirectCache;
  journal: JournalWriter;
  baseUrl: string;
  cacheMegabytes: number;
  trustedProxies: string[];
  countryDatabase?: string;
  log: Logger;
}

const ANSWER_WITHIN_MS = 1800;
const FORM_WITHIN_MS = 15_000;

/** The public port. A cached link goes from `handle` to the journal with no promise and no log line in between. */
export async function createRedirectServer(options: RedirectServerOptions) {
  const { store, journal, log } = options;
  const { host: baseHost, pathname: basePath } = new URL(`${options.baseUrl}/`);
  const links = await LinkLookup.start(options);
  const answer = answerer({ store, journal, visitors: visitorReader(options) });

  function follow(url: string, request: Visit, response: Reply): Promise<void> | void {
    const domain = links.domainOf(request.headers.host, baseHost);
    const target = parseTarget(url, domain === '' ? basePath : '/');
    if (!target) return sendPage(response, 'notFound');
    const key = `${domain}/${target.code}`;
    const cached = links.cached(key);
    if (cached) return answer(cached, target, request, response);
    return links
      .find(key)
      .then((found) => (found ? answer(found, target, request, response) : sendPage(response, 'notFound')));
  }

  function handle(request: Visit, response: Reply): Promise<void> | void {
    const url = pathAndQuery(request.url as string);
    if (sendSitePath(url, response)) return;
    const answering = links.catchUp()?.then(() => follow(url, request, response)) ?? follow(url, request, response);
    // A password's form may be slow to arrive. An answer that comes too late fails on the 503's headers, and makes no click.
    return (
      answering && withDeadline(request.method === 'POST' ? FORM_WITHIN_MS : ANSWER_WITHIN_MS, 'The store', answering)
    );
  }

  function fail(response: Reply, error: unknown) {
    if (!(error instanceof Problem)) log.error({ err: error }, 'a redirect failed');
    if (response.headersSent) response.destroy();
    else sendPage(response, error instanceof Problem ? 'unavailable' : 'broken');
  }

  const server = new ShortcutServer(
    {
      // Longer than load balancers keep an idle connection (60 to 75 s), or they would reuse one that is closing.
      idleTimeout: 95_000,
      headersTimeout: 10_000,
      requestTimeout: 15_000,
      connectionsCheckingInterval: 2000,
      // Browsers send a parent domain's cookies along, and those can outgrow the default of 16 KiB.
      maxHeaderSize: 64 * 1024,
    },
    (request, response) => {
      timeSome(response);
      try {
        handle(request, response)?.catch((error) => fail(response, error));
      } catch (error) {
        fail(response, error);
      }
    },
  );
  return { server, stop: () => links.stop() };
}
