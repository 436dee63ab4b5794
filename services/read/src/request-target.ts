import { unescape as decodePercents } from 'node:querystring';
import { MAX_CODE_LENGTH } from '@shortwire/core';

export interface RequestTarget {
  code: string;
  /** As it came, without the `?`. */
  query: string;
  preview: boolean;
}

const PLAIN = /^[\w-]{1,64}$/;
const CODE = /^[\p{L}\p{M}\p{N}_./-]+$/u;
// A character is at most 4 bytes, of 3 characters each when escaped, and may come decomposed.
const MAX_PATH_LENGTH = MAX_CODE_LENGTH * 4 * 3 * 3;

/** Reads the link that a request asks for. `prefix` is the base URL's path, with a slash at each end. */
export function parseTarget(target: string, prefix: string): RequestTarget | undefined {
  const mark = target.indexOf('?');
  const path = mark < 0 ? target : target.slice(0, mark);
  const query = mark < 0 ? '' : target.slice(mark + 1).replace(/#.*/s, '');
  if (!path.startsWith(prefix)) return undefined;
  const rest = path.slice(prefix.length);
  if (PLAIN.test(rest)) return { code: rest, query, preview: false };
  if (rest.length > MAX_PATH_LENGTH) return undefined;

  // No code ends in punctuation, so what is there was stuck on by the text around the link.
  const decoded = decodePercents(Buffer.from(rest, 'latin1').toString()).normalize('NFC');
  let end = decoded.length;
  while (end > 0 && '/.,)'.includes(decoded.charAt(end - 1))) end--;
  const preview = decoded.charAt(end - 1) === '+';
  const code = decoded.slice(0, preview ? end - 1 : end);
  return CODE.test(code) && [...code].length <= MAX_CODE_LENGTH ? { code, query, preview } : undefined;
}

/** Proxies may send a whole URL where browsers send a path. */
export const pathAndQuery = (target: string): string =>
  target.startsWith('/') ? target : target.replace(/^https?:\/\/[^/?]*/i, '');
