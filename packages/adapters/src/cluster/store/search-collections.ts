import { type ClientSession, ObjectId } from 'mongodb';
import { type Block, type Pages, pageRange } from '../../store/search/block.ts';
import { type Batch, totalWeight } from '../../store/search/entries.ts';
import { forgetInBatch, forgetInBlocks, type Outdated } from '../../store/search/forget.ts';
import { cachedHeaders } from '../../store/search/headers.ts';
import type { IndexIds, SearchStorage, StoredBatch } from '../../store/search/storage.ts';
import { inAnyOrder } from '../sharding.ts';
import { type Database, findByIds } from './collections.ts';

/** Without it, the server sends 101 documents and waits to be asked for the rest. */
const AT_ONCE = { batchSize: 100_000 };

const literal = (text: string) => text.replace(/[^\w\u0080-\uffff]/g, '\\$&');

const toBatch = ({ _id, ...batch }: Batch & { _id: string }): StoredBatch => ({ id: _id, ...batch });

const readBlocks = (db: Database, filter: object, session?: ClientSession) =>
  db.searchBlocks
    .find(filter, { session, ...AT_ONCE })
    .map(({ block }): Block => JSON.parse(block))
    .toArray();

async function readPages(db: Database, ids: readonly string[], session?: ClientSession): Promise<Pages> {
  const found = await findByIds(db.searchPages, ids, session);
  return new Map(Array.from(found.values(), ({ _id, page }) => [_id, page]));
}

async function weigh(db: Database, filter: object, session?: ClientSession): Promise<number> {
  const pipeline = [{ $match: filter }, { $group: { _id: null, weight: { $sum: '$weight' } } }];
  return totalWeight(await db.searchBatches.aggregate<{ weight: number }>(pipeline, { session }).toArray());
}

export async function addBatches(db: Database, batches: readonly Batch[], session?: ClientSession): Promise<void> {
  const documents = batches.map((batch) => ({ _id: new ObjectId().toHexString(), ...batch }));
  if (documents.length > 0) await db.searchBatches.insertMany(documents, { session });
}

export async function forget(db: Database, outdated: Outdated, session: ClientSession): Promise<void> {
  const mentions = [...outdated.keys()].map((rank) => new RegExp(literal(rank)));
  const batches = await db.searchBatches.find({ entries: { $in: mentions } }, { session }).toArray();
  for (const batch of batches) {
    await db.searchBatches.updateOne({ _id: batch._id }, { $set: forgetInBatch(batch, outdated) }, { session });
  }

  const steps = forgetInBlocks(await readBlocks(db, {}, session), outdated);
  let step = steps.next();
  while (!step.done) step = steps.next(await readPages(db, step.value, session));
  for (const block of step.value.blocks) {
    await db.searchBlocks.replaceOne({ _id: block.id }, { block: JSON.stringify(block) }, { session });
  }
  const pages = Array.from(step.value.pages, ([_id, page]) => ({
    replaceOne: { filter: { _id }, replacement: { page } },
  }));
  if (pages.length > 0) await db.searchPages.bulkWrite(pages, inAnyOrder(session));
}

export function mongoSearchStorage(db: Database): SearchStorage {
  async function oldest(weight: number) {
    const batches: StoredBatch[] = [];
    let missing = weight;
    for await (const batch of db.searchBatches.find({}, { sort: { _id: 1 }, limit: weight })) {
      batches.push(toBatch(batch));
      missing -= batch.weight;
      if (missing <= 0) break;
    }
    return batches;
  }

  const replace: SearchStorage['replace'] = (batches, successor) =>
    db.transaction(async (session) => {
      const sealed = { _id: { $in: batches.map(({ id }) => id) } };
      if ((await weigh(db, sealed, session)) !== totalWeight(batches)) return;
      await db.searchBatches.deleteMany(sealed, { session });
      if (Array.isArray(successor)) return addBatches(db, successor, session);
      const { block, pages } = successor;
      await db.searchPages.insertMany(
        Array.from(pages, ([_id, page]) => ({ _id, page })),
        inAnyOrder(session),
      );
      await db.searchBlocks.insertOne({ _id: block.id, block: JSON.stringify(block) }, { session });
    });

  async function drop({ batches, blocks }: IndexIds) {
    await db.searchBatches.deleteMany({ _id: { $in: batches } });
    for (const _id of blocks) {
      const [$gte, $lte] = pageRange(_id);
      await db.transaction(async (session) => {
        await db.searchBlocks.deleteOne({ _id }, { session });
        await db.searchPages.deleteMany({ _id: { $gte, $lte } }, { session });
      });
    }
  }

  return {
    scan: (texts) =>
      db.attempt(() => {
        const $all = texts.map((text) => new RegExp(literal(text)));
        return db.searchBatches
          .find({ entries: { $all } }, { projection: { _id: 0, entries: 1 }, ...AT_ONCE })
          .toArray();
      }),
    blocks: cachedHeaders({
      ids: () => db.attempt(() => db.searchBlocks.distinct('_id')),
      read: (ids) => db.attempt(() => readBlocks(db, { _id: { $in: ids } })),
    }),
    pages: (ids) => db.attempt(() => readPages(db, ids)),
    backlog: () => db.attempt(() => weigh(db, {})),
    oldest: (weight) => db.attempt(() => oldest(weight)),
    lighter: (weight) =>
      db.attempt(() =>
        db.searchBatches
          .find({ weight: { $lt: weight } }, AT_ONCE)
          .map(toBatch)
          .toArray(),
      ),
    replace: (batches, successor) => db.attempt(() => replace(batches, successor)),
    forget: (outdated) => db.attempt(() => db.transaction((session) => forget(db, outdated, session))),
    ids: () =>
      db.attempt(async () => ({
        batches: await db.searchBatches.distinct('_id'),
        blocks: await db.searchBlocks.distinct('_id'),
      })),
    drop: (ids) => db.attempt(() => drop(ids)),
  };
}
