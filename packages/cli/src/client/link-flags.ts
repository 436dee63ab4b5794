import { Fatal } from '@shortwire/core/fatal';
import type { LinkChanges } from '@shortwire/sdk';
import type { ClientFlags } from '../settings/client-settings.ts';

/** `false` is a `--no-…` flag. */
export interface LinkFlags extends ClientFlags {
  domain?: string;
  title?: string | false;
  tag?: string[] | false;
  notBefore?: string | false;
  expiresAt?: string | false;
  maxClicks?: number | false;
  password?: string | false;
  redirectStatus?: LinkChanges['redirectStatus'];
  forwardQuery?: boolean;
  rules?: string | false;
}

/** An ISO 8601 date or time, in `zone` unless it has an offset. */
export async function readTimeFlag(flag: string, text: string | undefined, zone = 'UTC'): Promise<string | undefined> {
  if (text === undefined) return undefined;
  const { DateTime, IANAZone } = await import('luxon');
  if (!IANAZone.isValidZone(zone))
    throw new Fatal(`--tz must be an IANA time zone, such as Europe/Paris; it is "${zone}".`);
  const time = /^\d{4}-/.test(text) && DateTime.fromISO(text.replace(' ', 'T'), { zone }).toUTC().toISO();
  if (time) return time;
  throw new Fatal(`${flag} must be a time such as 2030-01-31 or 2030-01-31T09:00+01:00; it is "${text}".`);
}

function readRules(json: string): LinkChanges['rules'] {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Fatal(`--rules must be JSON: ${(error as Error).message}.`);
  }
}

const cleared = <T>(value: T | false): T | null => (value === false ? null : value);

export async function toSettings(flags: LinkFlags): Promise<LinkChanges> {
  const { notBefore, expiresAt, rules } = flags;
  return {
    title: cleared(flags.title),
    tags: cleared(flags.tag),
    notBefore: notBefore === false ? null : await readTimeFlag('--not-before', notBefore),
    expiresAt: expiresAt === false ? null : await readTimeFlag('--expires-at', expiresAt),
    maxClicks: cleared(flags.maxClicks),
    password: cleared(flags.password),
    redirectStatus: flags.redirectStatus,
    forwardQuery: flags.forwardQuery,
    rules: typeof rules === 'string' ? readRules(rules) : cleared(rules),
  };
}
