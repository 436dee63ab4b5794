import { z } from 'zod';
import { REDIRECT_STATUSES } from '../link/link.ts';
import { DEVICES, SYSTEMS } from '../link/rules.ts';
import { STRATEGIES } from '../link/strategy.ts';
import { host, label, requestTime, text } from './fields.ts';
import { invalidRequest } from './validate.ts';

export const MAX_BATCH_LINKS = 1000;
/** Hashing a password takes tens of milliseconds, on purpose. */
export const MAX_BATCH_PASSWORDS = 20;

const MOST_CLICKS = 1e12;

/** Its length is checked before its items are, so that a huge list is refused at no cost. */
const list = <Item extends z.ZodType>(item: Item, min: number, max: number) =>
  z.preprocess(
    (value: z.input<Item>[]) => (Array.isArray(value) && value.length > max ? value.slice(0, max + 1) : value),
    z.array(item).min(min).max(max),
  );

const destination = z.string().meta({
  description: 'An http or https URL of up to 8,192 characters. It is kept as a browser would spell it.',
  examples: ['https://example.com/a/long/path'],
});

/** A code that only stands for another, as UK does for GB, is never a visitor's. */
const currentCode = (code: unknown) => new Intl.Locale('und', { region: String(code) }).region;

const country = z
  .string()
  .regex(/^[A-Za-z]{2}$/, { error: 'must be a two-letter country code, such as DE', abort: true })
  .refine((code) => currentCode(code) === code.toUpperCase(), {
    error: ({ input }) => `must be ${currentCode(input)}: ${input} is not that country's ISO 3166-1 code`,
  });
const language = z.string().regex(/^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,4}$/, 'must be a language tag, such as pt-BR');

const conditions = z.strictObject({
  country: list(country, 1, 250).optional(),
  device: list(z.enum(DEVICES), 1, 10).optional(),
  os: list(z.enum(SYSTEMS), 1, 10).optional(),
  language: list(language, 1, 100).optional(),
});

const rule = z.union([
  z.strictObject({ when: conditions, url: destination }),
  z.strictObject({ weight: z.number().min(0).max(1e6), url: destination }),
]);

export const tag = label(100);

const settings = z.strictObject({
  title: text(2048).nullish(),
  tags: list(tag, 0, 50).nullish(),
  redirectStatus: z.literal(REDIRECT_STATUSES).nullish().describe('302 unless given.'),
  notBefore: requestTime.nullish().describe('Until then the link answers 404.'),
  expiresAt: requestTime.nullish().describe('From then on the link answers 410.'),
  maxClicks: z.int().min(1).max(MOST_CLICKS).nullish(),
  forwardQuery: z.boolean().nullish().describe("Adds the short URL's query to the destination."),
  rules: list(rule, 0, 100).nullish().describe('Conditions, where the first match wins, or a weighted split.'),
  password: text(256).min(1).nullish(),
  disabled: z.boolean().nullish(),
});

export const createLinkRequest = z
  .strictObject({
    url: destination,
    alias: z
      .string()
      .nullish()
      .describe('The code: 1 to 64 letters, digits, `-` and `_`, with `.` or `/` between them.'),
    domain: host.nullish().describe('A registered domain.'),
    strategy: z.enum(STRATEGIES).nullish().describe('How the code is made, if there is no alias.'),
    reuse: z
      .boolean()
      .nullish()
      .describe(
        '`false` makes a new link even if you have one for this URL. `true` with an alias gives your link, unchanged, if it has that alias and URL.',
      ),
    ...settings.shape,
    createdAt: requestTime.nullish().describe('For a link from another shortener: when it was made there.'),
    importedClicks: z.int().min(0).max(MOST_CLICKS).nullish().describe('The clicks that it had there.'),
    importedOwner: label(100).nullish().describe('Whose it was there, and is to be here. For admins.'),
  })
  .meta({ id: 'CreateLink' });

export type CreateLinkRequest = z.input<typeof createLinkRequest>;
export type CreateLink = z.output<typeof createLinkRequest>;

export const editLinkRequest = z
  .strictObject({ url: destination.optional(), ...settings.shape })
  .meta({ id: 'EditLink', description: 'The fields to change. `null` clears one.' });

export type EditLinkRequest = z.input<typeof editLinkRequest>;
export type EditLink = z.output<typeof editLinkRequest>;

const refusedItem = z
  .unknown()
  .describe('Anything else fails alone, in its own result.')
  .transform((item) => invalidRequest(createLinkRequest.safeParse(item).error as z.ZodError, 'link'));

export const batchRequest = z.strictObject({
  links: list(z.union([createLinkRequest, refusedItem]), 0, MAX_BATCH_LINKS),
});
