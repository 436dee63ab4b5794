import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { UNSAFE_SCHEMES } from '@shortwire/core/destination';

/** Turns a setting's text into its value, or throws an error whose message completes "NAME …". */
export type Parser<T> = (text: string) => T;

export const text: Parser<string> = (value) => value;

export const path: Parser<string> = (value) => resolve(value);

export const integer =
  (min: number, max: number): Parser<number> =>
  (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new Error(`must be a whole number from ${min} to ${max}`);
  };

export const oneOf =
  <const T extends string>(choices: readonly T[]): Parser<T> =>
  (value) => {
    const choice = choices.find((name) => name === value.toLowerCase());
    if (choice === undefined) throw new Error(`must be one of ${choices.join(', ')}`);
    return choice;
  };

export const toggle: Parser<boolean> = (value) => {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw new Error('must be true or false');
};

export const matching =
  (pattern: RegExp, requirement: string): Parser<string> =>
  (value) => {
    if (!pattern.test(value)) throw new Error(requirement);
    return value;
  };

export const listOf =
  <T>(item: Parser<T>): Parser<T[]> =>
  (value) =>
    value
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(item);

export const addressRange: Parser<string> = (value) => {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(value) ?? [];
  if (isIP(address) && Number(bits ?? 1) <= (isIP(address) === 4 ? 32 : 128)) return value;
  throw new Error('must list addresses or CIDR ranges, such as 10.0.0.0/8');
};

/** Without a slash at its end. */
export const baseUrl: Parser<string> = (value) => {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error('must be a URL that begins with http:// or https://');
  if (url.username || url.password || url.search || url.hash) {
    throw new Error('must have no user name, password, query or fragment');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
};

export const extraScheme: Parser<string> = (value) => {
  const scheme = /^([a-z][a-z\d+.-]*)(:|:\/\/)?$/.exec(value.toLowerCase())?.[1];
  if (scheme === undefined) throw new Error('must list URL schemes, such as mailto');
  if (UNSAFE_SCHEMES.has(scheme)) throw new Error(`can never allow ${scheme}, which is unsafe for visitors`);
  return scheme;
};

export const redisUrl: Parser<string> = (value) => {
  if (/^rediss?:\/\/./.test(value) && URL.canParse(value)) return value;
  throw new Error('must be a URL such as redis://host:6379 or rediss://user:password@host');
};
