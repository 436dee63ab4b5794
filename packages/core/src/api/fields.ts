import { z } from 'zod';

/** Text that every store can keep as it is. */
export const text = (max: number) =>
  z
    .string()
    .max(max)
    .refine((value) => value.isWellFormed(), 'has half of a surrogate pair, which is no Unicode text');

/** A short name that is compared with others, so in one Unicode form and with nothing invisible at its ends. */
export const label = (max: number) =>
  text(max)
    .trim()
    .min(1)
    .normalize('NFC')
    .refine((value) => !/\p{Cc}/u.test(value), 'must have no control characters');

const END_OF_9999 = Date.UTC(10000, 0);

/** RFC 3339 in a request; milliseconds since 1970 once validated. */
export const requestTime = z
  .preprocess(
    // A query string turns an unescaped `+` into a space.
    (value: string) => (typeof value === 'string' ? value.toUpperCase().replace(/ (?=\d\d:\d\d$)/, '+') : value),
    z.iso.datetime({
      offset: true,
      error: 'must be an RFC 3339 time with an offset, such as 2030-01-31T09:00:00+01:00',
    }),
  )
  .transform((value) => Date.parse(value))
  .refine((time) => time >= 0 && time < END_OF_9999, 'must be in the years 1970 to 9999');

function spellHost(typed: string): string | undefined {
  const url = /[\s/\\?#@]/.test(typed) ? null : URL.parse(`http://${typed}`);
  if (!url || !/^(\[.+\]|[\w-]+(\.[\w-]+)*\.?)$/.test(url.hostname)) return undefined;
  return url.hostname.replace(/\.$/, '') + (url.port && `:${url.port}`);
}

/** A host in any letter case or script; as `URL.host` spells it once validated. */
export const host = z
  .string()
  .min(1)
  .max(260)
  .transform((typed, context) => {
    const spelled = spellHost(typed);
    if (spelled !== undefined && spelled.length <= 260) return spelled;
    context.addIssue('must be a host such as go.example.com, with no scheme, path or wildcard');
    return z.NEVER;
  });

/** `true` or `false` in a query string. */
export const flag = z
  .preprocess((value) => (value === 'true' ? true : value === 'false' ? false : value), z.boolean())
  .optional();

export const wholeNumber = (min: number, max: number, fallback: number) =>
  z.coerce.number<number>().int().min(min).max(max).default(fallback);

export const linkCode = text(256).min(1).normalize('NFC');

export const codeParams = z.strictObject({ code: linkCode.describe("The link's code. A `/` in it is `%2F`.") });

export const domainQuery = z.strictObject({
  domain: host.optional().describe("The link's domain, unless it is the default one."),
});
