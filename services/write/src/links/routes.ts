import {
  type BatchResult,
  endpoints,
  etagHeader,
  matchedVersions,
  Problem,
  toLinkResource,
  toProblemDocument,
} from '@shortwire/core';
import { type Route, route } from '@shortwire/http';
import type { ChangeLink } from './change.ts';
import type { PolicyCache } from './policy.ts';
import type { PurgeCode } from './purge.ts';
import { readSettings } from './read-settings.ts';
import type { Shortened } from './receipts.ts';
import type { Shortener } from './shorten.ts';

interface Parts {
  shorten: Shortener;
  change: ChangeLink;
  policies: PolicyCache;
  purge: PurgeCode;
  baseUrl: string;
}

export function linkRoutes({ shorten, change, policies, purge, baseUrl }: Parts): Route[] {
  function toResult(outcome: Shortened | Problem): BatchResult {
    if (!(outcome instanceof Problem)) return { status: outcome.status, link: toLinkResource(outcome.link, baseUrl) };
    const error = toProblemDocument(outcome);
    return { status: error.status, error };
  }

  return [
    route(endpoints.createLink, async (request) => {
      const { status, link } = await shorten.one(request.body, request, request.headers['idempotency-key']);
      const json = toLinkResource(link, baseUrl);
      const headers = etagHeader(link);
      if (!request.prefers('text/plain')) return { status, headers, json };
      return { status, headers, type: 'text/plain; charset=utf-8', content: json.shortUrl };
    }),

    route(endpoints.createLinks, async (request) => {
      const outcomes = await shorten.many(request.body.links, request, request.headers['idempotency-key']);
      return { json: { results: outcomes.map(toResult) } };
    }),

    route(endpoints.editLink, async (request) => {
      const changes = await readSettings(request.body, await policies.recent());
      const ifVersions = matchedVersions(request.headers['if-match']);
      const link = await change(
        { type: 'Edit', ...request.params, changes, ifVersions },
        request.query.domain,
        request,
      );
      return { headers: etagHeader(link), json: toLinkResource(link, baseUrl) };
    }),

    route(endpoints.deleteLink, async (request) => {
      const { domain } = request.query;
      const which = { ...request.params, ifVersions: matchedVersions(request.headers['if-match']) };
      if (request.query.purge) await purge(which, domain, request);
      else await change({ type: 'Delete', ...which }, domain, request);
      return { status: 204 };
    }),
  ];
}
