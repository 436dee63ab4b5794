import { LINK_DEFAULTS, type Link } from './link.ts';

/** A link as stores keep it: without the fields that are at their default. */
export type PackedLink = Omit<Link, keyof typeof LINK_DEFAULTS | 'updatedAt'> & Partial<Link>;

const defaults: Record<string, unknown> = LINK_DEFAULTS;

export function packLink(link: Link): PackedLink {
  const packed: Record<string, unknown> = {};
  for (const field in link) {
    const value = link[field as keyof Link];
    const implied = field === 'updatedAt' ? link.createdAt : defaults[field];
    if (Array.isArray(value) ? value.length > 0 : value !== implied) packed[field] = value;
  }
  return packed as PackedLink;
}

// Spelled out, so that every link has one shape: the redirect path reads these fields on each request.
export const unpackLink = (packed: PackedLink): Link => ({
  id: packed.id,
  domain: packed.domain ?? LINK_DEFAULTS.domain,
  code: packed.code,
  owner: packed.owner,
  version: packed.version,
  createdAt: packed.createdAt,
  updatedAt: packed.updatedAt ?? packed.createdAt,
  url: packed.url,
  title: packed.title ?? LINK_DEFAULTS.title,
  tags: packed.tags ?? LINK_DEFAULTS.tags,
  redirectStatus: packed.redirectStatus ?? LINK_DEFAULTS.redirectStatus,
  notBefore: packed.notBefore ?? LINK_DEFAULTS.notBefore,
  expiresAt: packed.expiresAt ?? LINK_DEFAULTS.expiresAt,
  maxClicks: packed.maxClicks ?? LINK_DEFAULTS.maxClicks,
  forwardQuery: packed.forwardQuery ?? LINK_DEFAULTS.forwardQuery,
  rules: packed.rules ?? LINK_DEFAULTS.rules,
  passwordHash: packed.passwordHash ?? LINK_DEFAULTS.passwordHash,
  disabled: packed.disabled ?? LINK_DEFAULTS.disabled,
  importedClicks: packed.importedClicks ?? LINK_DEFAULTS.importedClicks,
  deleted: packed.deleted ?? LINK_DEFAULTS.deleted,
  purged: packed.purged ?? LINK_DEFAULTS.purged,
});
