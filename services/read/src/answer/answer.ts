import type { IncomingMessage } from 'node:http';
import type { Link, Store } from '@shortwire/core';
import type { Reply, Visit } from '../http/exchange.ts';
import { formatRecord } from '../journal/record.ts';
import type { JournalWriter } from '../journal/writer.ts';
import type { CachedLink } from '../lookup/cached-link.ts';
import { answers } from '../metrics.ts';
import type { RequestTarget } from '../request-target.ts';
import { isLinkPreviewer } from '../visitor/agent.ts';
import type { VisitorReader } from '../visitor/visitor.ts';
import { clickLimits } from './click-limit.ts';
import { chooseDestination, withQuery } from './destination.ts';
import { sendPage, sendPreview } from './pages.ts';
import { passwordGate } from './password-gate.ts';

const MAX_AGE_SECONDS = 3600;

const isPermanent = (status: number) => status === 301 || status === 308;

function cacheControl(link: Link, now: number): string {
  const varies = link.passwordHash !== null || link.maxClicks !== null || link.rules.length > 0;
  if (varies || !isPermanent(link.redirectStatus)) return 'no-store';
  const seconds = Math.floor(((link.expiresAt ?? Infinity) - now) / 1000);
  // Private, or one visitor's answer would come out of a shared cache for all, uncounted.
  return seconds > 0 ? `private, max-age=${Math.min(seconds, MAX_AGE_SECONDS)}` : 'no-store';
}

/** Decides what a request for a known link gets. Only a link with a password or a click limit has to wait. */
export function answerer(options: { store: Store; journal: JournalWriter; visitors: VisitorReader }) {
  const { store, journal, visitors } = options;
  const limits = clickLimits(store.counters);
  const admit = passwordGate(store.events, visitors);

  function redirect(cached: CachedLink, target: RequestTarget, request: Visit, response: Reply, now: number) {
    const { link } = cached;
    const chosen = link.rules.length === 0 ? link.url : chooseDestination(link, visitors.describe(request));
    const url = link.forwardQuery ? withQuery(chosen, target.query) : chosen;
    const status = link.passwordHash === null ? link.redirectStatus : 303;
    response.writeHead(status, ['Location', url, 'Cache-Control', cacheControl(link, now), 'Content-Length', '0']);
    answers.redirect++;
    if (request.method === 'HEAD') response.end();
    else journal.append(formatRecord(now, cached.journalName, url, request), response);
  }

  async function guarded(cached: CachedLink, target: RequestTarget, request: Visit, response: Reply) {
    const { link } = cached;
    const locked = link.passwordHash !== null;
    const onlyLooks = locked
      ? request.method !== 'POST'
      : target.preview || request.method === 'HEAD' || isLinkPreviewer(request.headers['user-agent']);
    if (onlyLooks) {
      cached.gone ||= await limits.isUsedUp(link);
      return sendPage(response, cached.gone ? 'gone' : locked ? 'password' : 'limited');
    }
    // Only a `GET` takes the shortcut.
    const refusal = locked ? await admit(link, request as IncomingMessage) : undefined;
    if (refusal) return sendPage(response, refusal);
    if (await limits.take(link)) return redirect(cached, target, request, response, Date.now());
    cached.gone = true;
    sendPage(response, 'gone');
  }

  return (cached: CachedLink, target: RequestTarget, request: Visit, response: Reply) => {
    const { link } = cached;
    const now = Date.now();
    if (cached.gone || (link.expiresAt !== null && now >= link.expiresAt)) return sendPage(response, 'gone');
    if (link.notBefore !== null && now < link.notBefore) return sendPage(response, 'notFound');
    if (!allows(link, request.method)) return sendPage(response, 'wrongMethod');
    if (link.passwordHash !== null || link.maxClicks !== null) return guarded(cached, target, request, response);
    if (target.preview) return sendPreview(link, request, response);
    redirect(cached, target, request, response, now);
  };
}

/** 307 and 308 exist to carry any method on to the destination. */
function allows(link: Link, method: string | undefined): boolean {
  if (method === 'GET' || method === 'HEAD') return true;
  return link.passwordHash === null ? link.redirectStatus >= 307 && method !== 'OPTIONS' : method === 'POST';
}
