import { BLOCKS_PER_MINUTE, type Counters, type Installation, once } from '@shortwire/core';
import { LONGEST_STEP, MINUTE_MS, newInstallation } from '../../store/installation.ts';
import { advance, type Database } from './collections.ts';
import { takeClicks } from './take-clicks.ts';

const SERVER_NOW = { $toDouble: '$$NOW' };

export function mongoCounters(db: Database): Counters {
  const installation = once(async (): Promise<Installation> => {
    const filter = { _id: 'installation' } as const;
    const projection = { _id: 0 };
    const made = { ...newInstallation(0), epoch: SERVER_NOW };
    const found =
      (await db.installation.findOne(filter, { projection })) ??
      (await db.installation.findOneAndUpdate(filter, [{ $replaceWith: { $mergeObjects: [made, '$$ROOT'] } }], {
        upsert: true,
        returnDocument: 'after',
        projection,
      }));
    return found as Installation;
  });

  async function reserveBlocks(count: number) {
    const { epoch } = await installation();
    const minute = { $floor: { $divide: [{ $subtract: [SERVER_NOW, epoch] }, MINUTE_MS] } };
    const byClock = { $min: [{ $multiply: [minute, BLOCKS_PER_MINUTE] }, { $add: ['$value', LONGEST_STEP] }] };
    const value = { $add: [{ $max: ['$value', byClock] }, count] };
    const after = await db.counters.findOneAndUpdate({ _id: 'blocks' }, [{ $set: { value } }], {
      returnDocument: 'after',
    });
    if (!after) throw new Error('The counter of id blocks is missing from MongoDB.');
    return after.value - count;
  }

  return {
    installation: () => db.attempt(installation),
    reserveBlocks: (count) => db.attempt(() => reserveBlocks(count)),
    reserveSequence: (count) => db.attempt(async () => (await advance(db, 'sequence', count)) + 1),
    takeClicks: (requests) => db.attempt(() => takeClicks(db, requests)),
    clicksTaken: (_id) => db.attempt(async () => (await db.clicksTaken.findOne({ _id }))?.taken ?? 0),
  };
}
