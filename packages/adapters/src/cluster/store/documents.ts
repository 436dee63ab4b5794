import type { Claim, Link, LinkKey } from '@shortwire/core';
import type { ClientSession } from 'mongodb';
import { decodeLink } from '../../store/encoding.ts';
import { type ClaimDocument, type Collections, findByIds } from './collections.ts';

export const claimDocument = ({ id, key, version, note, expiresAt }: Claim): ClaimDocument => ({
  _id: id,
  key,
  version,
  note,
  expiresAt: expiresAt === undefined ? undefined : new Date(expiresAt),
});

export const toClaim = ({ _id, expiresAt, ...rest }: ClaimDocument): Claim => ({
  id: _id,
  ...rest,
  ...(expiresAt && { expiresAt: expiresAt.getTime() }),
});

/** Reads the keys' links at once, and gives a way to look each up. */
export async function readLinks(db: Collections, keys: readonly LinkKey[], session?: ClientSession) {
  const found = await findByIds(db.links, keys, session);
  return (key: LinkKey): Link | undefined => {
    const document = found.get(key);
    return document && decodeLink(document.link);
  };
}

export async function readClaims(db: Collections, ids: readonly string[], session?: ClientSession) {
  const found = await findByIds(db.claims, ids, session);
  return (id: string): Claim | undefined => {
    const document = found.get(id);
    return document && toClaim(document);
  };
}
