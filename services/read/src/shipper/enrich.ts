import { hash } from 'node:crypto';
import type { Click } from '@shortwire/core';
import { detached } from '../detached.ts';
import type { JournalRecord } from '../journal/record.ts';
import { addressResolver } from '../visitor/address.ts';
import { describeAgent } from '../visitor/agent.ts';
import { openCountries } from '../visitor/country.ts';

export interface EnrichOptions {
  trustedProxies: string[];
  countryDatabase?: string;
}

const MAX_ORIGIN_LENGTH = 300;
const MAX_ORIGINS = 10_000;

/** Scheme and host, also of an app (`android-app://…`), for which `URL.origin` is opaque. */
function originOf(referrer: string): string | null {
  if (!URL.canParse(referrer)) return null;
  const { protocol, host } = new URL(referrer);
  const origin = `${protocol}//${host}`;
  return host && origin.length <= MAX_ORIGIN_LENGTH ? origin : null;
}

/** The result turns a journal record into a click. The visitor's address ends here. */
export function enricher(options: EnrichOptions, visitorKey: string) {
  const addressOf = addressResolver(options.trustedProxies);
  const countryOf = openCountries(options.countryDatabase);
  const origins = new Map<string, string | null>();

  function referrerOf(referrer: string) {
    if (referrer === '') return null;
    let origin = origins.get(referrer);
    if (origin !== undefined) return origin;
    if (origins.size >= MAX_ORIGINS) origins.clear();
    origin = originOf(referrer);
    origins.set(detached(referrer), origin);
    return origin;
  }

  return (record: JournalRecord, source: string, sequence: number): Click => {
    const { linkId, userAgent } = record;
    const address = addressOf(record.peer, record.forwardedFor);
    const agent = describeAgent(userAgent);
    return {
      source,
      sequence,
      time: record.time,
      linkId,
      domain: record.domain,
      code: record.code,
      owner: record.owner,
      url: record.url,
      referrer: referrerOf(record.referrer),
      userAgent: userAgent || null,
      browser: agent.browser,
      os: agent.os,
      device: agent.device,
      country: address ? countryOf(address) : null,
      bot: agent.bot,
      // Cut to 64 bits, a key-prefixed SHA-256 cannot be extended, and it costs a third of an HMAC.
      visitor: address ? hash('sha256', `${visitorKey}${linkId} ${address} ${userAgent}`).slice(0, 16) : null,
    };
  };
}
