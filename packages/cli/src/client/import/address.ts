import { hash } from 'node:crypto';
import type { BatchResult, Caller, NewLink, Shortwire } from '@shortwire/sdk';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Long enough that a million rows are unlikely to hold two that collide. */
const DERIVED_LENGTH = 9;
const MOST_DOMAINS = 10_000;

/** A code that the same row gets on any day. Its clicks play no part: they rise between exports. */
function derivedCode(owner: string, { url, title, tags, createdAt }: NewLink): string {
  const digest = hash('sha256', JSON.stringify([owner, url, title, tags, createdAt]), 'buffer');
  return Array.from(digest.subarray(0, DERIVED_LENGTH), (byte) => DIGITS[byte % DIGITS.length]).join('');
}

const isBareUrl = (link: NewLink) =>
  Object.entries(link).every(([field, value]) => value === undefined || field === 'url' || field === 'domain');

/** Gives links the domain and the code under which they are safe to send any number of times. */
export function addresser(client: Shortwire, { owner, role }: Caller) {
  const isRegistered = new Map<string, boolean>();

  /** Only an admin may list domains. Anyone may ask for a link with no URL, which is refused for its domain first. */
  async function learn(links: NewLink[]) {
    if (isRegistered.size > MOST_DOMAINS) isRegistered.clear();
    const unknown = [...new Set(links.flatMap(({ domain }) => (domain && !isRegistered.has(domain) ? domain : [])))];
    const results = await client.shortenMany(unknown.map((domain) => ({ url: '', domain })));
    for (const [at, domain] of unknown.entries()) {
      const result = results[at] as BatchResult;
      isRegistered.set(domain, 'error' in result && result.error.code === 'invalid_url');
    }
  }

  return async (links: NewLink[]): Promise<NewLink[]> => {
    await learn(links);
    return links.map((link) => {
      const domain = link.domain && isRegistered.get(link.domain) ? link.domain : undefined;
      if (isBareUrl(link)) return { url: link.url, domain };
      const importedOwner = role === 'admin' ? link.importedOwner : undefined;
      return {
        ...link,
        domain,
        importedOwner,
        alias: link.alias ?? derivedCode(importedOwner ?? owner, link),
        reuse: true,
      };
    });
  };
}
