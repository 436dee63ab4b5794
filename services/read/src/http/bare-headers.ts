import type { Visit } from './exchange.ts';

/**
 * Picks a visit's headers out of parsed names and values, as Node would. Returns nothing for a request that needs more
 * of Node: one with a body or an expectation, with no host, or with a list in several lines.
 */
export function bareHeaders(fields: string[]): Visit['headers'] | undefined {
  let host: string | undefined;
  let agent: string | undefined;
  let referer: string | undefined;
  let forwarded: string | undefined;
  let accept: string | undefined;
  let language: string | undefined;
  for (let at = 0; at < fields.length; at += 2) {
    const value = fields[at + 1];
    switch (fields[at]?.toLowerCase()) {
      case 'host':
        host ??= value;
        break;
      case 'user-agent':
        agent ??= value;
        break;
      case 'referer':
        referer ??= value;
        break;
      case 'x-forwarded-for':
        if (forwarded !== undefined) return undefined;
        forwarded = value;
        break;
      case 'accept':
        if (accept !== undefined) return undefined;
        accept = value;
        break;
      case 'accept-language':
        if (language !== undefined) return undefined;
        language = value;
        break;
      case 'content-length':
      case 'transfer-encoding':
      case 'expect':
        return undefined;
    }
  }
  if (host === undefined) return undefined;
  return { host, 'user-agent': agent, referer, 'x-forwarded-for': forwarded, accept, 'accept-language': language };
}
