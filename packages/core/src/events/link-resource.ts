import { z } from 'zod';
import { type Link, REDIRECT_STATUSES, shortUrl } from '../link/link.ts';
import { DEVICES, SYSTEMS } from '../link/rules.ts';

export const instant = z.iso.datetime();

const conditions = z.object({
  country: z.array(z.string()).optional(),
  device: z.array(z.enum(DEVICES)).optional(),
  os: z.array(z.enum(SYSTEMS)).optional(),
  language: z.array(z.string()).optional(),
});

/** A link as the API and the events show it. */
export const linkResource = z
  .object({
    id: z.string().regex(/^\d+$/),
    code: z.string().min(1),
    domain: z.string().nullable().describe('`null` is the default domain.'),
    shortUrl: z.string(),
    url: z.string().describe('The destination. Empty in the event that purges a link.'),
    title: z.string().nullable(),
    tags: z.array(z.string()),
    redirectStatus: z.literal(REDIRECT_STATUSES),
    notBefore: instant.nullable(),
    expiresAt: instant.nullable(),
    maxClicks: z.int().nullable(),
    forwardQuery: z.boolean(),
    rules: z.array(
      z.union([z.object({ when: conditions, url: z.string() }), z.object({ weight: z.number(), url: z.string() })]),
    ),
    protected: z.boolean().describe('Whether it asks for a password.'),
    disabled: z.boolean(),
    owner: z.string(),
    importedClicks: z.int().describe('The clicks that it had in another shortener.'),
    version: z.int().positive(),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'Link' });

export type LinkResource = z.infer<typeof linkResource>;

export const toInstant = (time: number): string => new Date(time).toISOString();

export const toLinkResource = (link: Link, baseUrl: string): LinkResource => ({
  id: link.id,
  code: link.code,
  domain: link.domain || null,
  shortUrl: shortUrl(link, baseUrl),
  url: link.url,
  title: link.title,
  tags: link.tags,
  redirectStatus: link.redirectStatus,
  notBefore: link.notBefore === null ? null : toInstant(link.notBefore),
  expiresAt: link.expiresAt === null ? null : toInstant(link.expiresAt),
  maxClicks: link.maxClicks,
  forwardQuery: link.forwardQuery,
  rules: link.rules,
  protected: link.passwordHash !== null,
  disabled: link.disabled,
  owner: link.owner,
  importedClicks: link.importedClicks,
  version: link.version,
  createdAt: toInstant(link.createdAt),
  updatedAt: toInstant(link.updatedAt),
});
