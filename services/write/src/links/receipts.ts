import { type Claim, type Link, linkKey, Problem, passwordMatches } from '@shortwire/core';
import { digest, idempotencyClaimId } from './claim-ids.ts';
import type { GroupedStore } from './grouped-store.ts';
import { hashInTurn } from './passwords.ts';

const KEPT_MS = 24 * 3_600_000;

export interface Shortened {
  status: 200 | 201;
  link: Link;
}

/** An idempotency key's record of an answer. It is committed together with what was answered. */
export interface Receipt {
  id: string;
  expiresAt: number;
  /** The digest of the request's body, and that digest as it is stored. A batch has them once, and not on each link. */
  body?: { digest: string; stored: string };
}

export async function receiptFor(owner: string, key: string, body: unknown, hasPassword: boolean): Promise<Receipt> {
  const bodyDigest = digest(JSON.stringify(body));
  // A fast hash of a body with a password in it would let a thief of the store guess that password quickly.
  const stored = hasPassword ? await hashInTurn(bodyDigest) : bodyDigest;
  return { id: idempotencyClaimId(owner, key), expiresAt: Date.now() + KEPT_MS, body: { digest: bodyDigest, stored } };
}

export function receiptClaim({ id, expiresAt, body }: Receipt, { status, link }: Shortened): Claim {
  return {
    id,
    expiresAt,
    key: linkKey(link),
    version: link.version,
    note: body ? `${status} ${body.stored}` : `${status}`,
  };
}

async function checkBody({ body }: Receipt, claim: Claim) {
  const stored = claim.note?.split(' ')[1] ?? '';
  if (!body || body.digest === stored || (await passwordMatches(body.digest, stored))) return;
  throw new Problem('idempotency_mismatch', 'This Idempotency-Key was used with another body. Use a new key.');
}

/** The answer that a receipt has recorded, if it has. */
export async function replay(store: GroupedStore, receipt: Receipt): Promise<Shortened | undefined> {
  const claim = await store.claim(receipt.id);
  if (!claim) return undefined;
  await checkBody(receipt, claim);
  const event = await store.event(claim);
  if (!event) throw new Problem('purged', 'The link that this Idempotency-Key made has been purged. Use a new key.');
  return { status: claim.note?.startsWith('201') ? 201 : 200, link: event.link };
}

/** Ties a key to a batch's body before any link is made, so that a batch cut off halfway can be sent again. */
export async function openBatch(store: GroupedStore, receipt: Receipt) {
  const { id, body } = receipt;
  const claim = { id, expiresAt: receipt.expiresAt, key: '', version: 0, note: `batch ${body?.stored}` };
  const repeated = (await store.commit({ claims: [claim] })) !== 'stored';
  const first = repeated ? await store.claim(id) : claim;
  if (!first?.expiresAt) throw new Problem('overloaded', 'This Idempotency-Key expired just now. Try again.');
  if (repeated) await checkBody(receipt, first);
  const { expiresAt } = first;
  return { repeated, receiptAt: (index: number): Receipt => ({ id: `${id}${index}`, expiresAt }) };
}
