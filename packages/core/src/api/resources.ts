import { toInstant } from '../events/link-resource.ts';
import type { Link } from '../link/link.ts';
import type { RegistryRecords } from '../ports/registry.ts';
import type { ApiKeyResource } from './admin-endpoints.ts';

/** Versions go on rising when a code is taken again, so a tag never fits a later link with the same code. */
export const etagHeader = (link: Link) => ({ ETag: `"${link.version}"` });

/** The versions that an `If-Match` names; none for `*`. A proxy that compresses makes a tag weak, so those count. */
export function matchedVersions(ifMatch: string | undefined): number[] | undefined {
  if (ifMatch === undefined || ifMatch.trim() === '*') return undefined;
  return ifMatch.split(',').map((tag) => Number(/^(?:W\/)?("?)(\d+)\1$/.exec(tag.trim())?.[2]));
}

export const toKeyResource = (key: RegistryRecords['key']): ApiKeyResource => ({
  id: key.id,
  name: key.name,
  owner: key.owner,
  role: key.role,
  rateLimit: key.rateLimit ?? null,
  createdAt: toInstant(key.createdAt),
});

export const toHostResource = ({ host, createdAt }: RegistryRecords['domain' | 'denied']) => ({
  host,
  createdAt: toInstant(createdAt),
});
