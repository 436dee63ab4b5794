import { randomInt } from 'node:crypto';
import { type ClickRequest, grantable, Problem } from '@shortwire/core';
import { inAnyOrder } from '../sharding.ts';
import { type Database, findByIds } from './collections.ts';

/** More than there are workers that could take from one link between a write and the read after it. */
const RECEIPTS_KEPT = 128;

/**
 * One write for many links, and no transaction, in which the nodes that serve a popular link would keep conflicting. A
 * bulk write cannot return what each update found, so each leaves a receipt of that, which is then read.
 */
export async function takeClicks(db: Database, requests: readonly ClickRequest[]): Promise<number[]> {
  const firstReceipt = randomInt(2 ** 48 - 1);
  const before = { $ifNull: ['$taken', 0] };
  const updates = requests.map(({ linkId, wanted, limit }, index) => {
    const taken = { $max: [before, { $min: [limit, { $add: [before, wanted] }] }] };
    const receipt = [firstReceipt + index, before];
    const receipts = { $slice: [{ $concatArrays: [[receipt], { $ifNull: ['$receipts', []] }] }, RECEIPTS_KEPT] };
    return { updateOne: { filter: { _id: linkId }, update: [{ $set: { taken, receipts } }], upsert: true } };
  });
  await db.clicksTaken.bulkWrite(updates, inAnyOrder());
  const counters = await findByIds(
    db.clicksTaken,
    requests.map(({ linkId }) => linkId),
  );
  return requests.map((request, index) => {
    const receipt = counters.get(request.linkId)?.receipts?.find(([number]) => number === firstReceipt + index);
    if (!receipt) throw new Problem('overloaded', 'Too many nodes are taking clicks from this link. Try again.');
    return grantable(request, receipt[1]);
  });
}
