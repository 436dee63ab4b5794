import {
  type BufferSizes,
  Fatal,
  once,
  type Rollups,
  type RowChanges,
  type RowSelector,
  rollupsOn,
  type StatsRow,
  type StatsRows,
} from '@shortwire/core';
import { type AnyBulkWriteOperation, type Filter, type FindOptions, MongoServerError } from 'mongodb';
import type { Mongo } from '../mongo.ts';
import { inAnyOrder } from '../sharding.ts';
import { setUp, statsCollections, WRITER } from './collections.ts';

/** The stats of a cluster. They first speak to MongoDB when they are used. */
export const mongoRollups = (mongo: Mongo, sizes?: BufferSizes): Rollups => rollupsOn(mongoStatsRows(mongo), sizes);

const AS_ROWS: FindOptions = { projection: { _id: 0 }, promoteBuffers: true, batchSize: 100_000 };
const ONE_MOMENT: FindOptions = { readConcern: { level: 'snapshot' } };

function toFilter(selectors: readonly RowSelector[]): Filter<StatsRow> {
  const whole = selectors.filter(({ parts }) => !parts).map(({ key }) => key);
  const ranges = selectors.flatMap(({ key, parts }) => (parts ? { key, part: { $gte: parts[0], $lt: parts[1] } } : []));
  return { $or: [{ key: { $in: whole } }, ...ranges] };
}

/** One after another. Within a step the order does not matter. */
const toSteps = ({ clear, drop, put }: RowChanges): AnyBulkWriteOperation<StatsRow>[][] => [
  [
    ...(clear.length > 0 ? [{ deleteMany: { filter: { key: { $in: clear } } } }] : []),
    ...drop.map(({ key, part }) => ({ deleteOne: { filter: { key, part } } })),
  ],
  put.map((row) => ({ replaceOne: { filter: { key: row.key, part: row.part }, replacement: row, upsert: true } })),
];

function explainTooOld(error: unknown): never {
  if (!(error instanceof MongoServerError && error.codeName === 'SnapshotTooOld')) throw error;
  throw new Fatal(
    'Reading the stats took longer than MongoDB keeps a snapshot. Raise its minSnapshotHistoryWindowInSeconds.',
  );
}

function mongoStatsRows(mongo: Mongo): StatsRows {
  const { rows, turns } = statsCollections(mongo.db);
  const ready = once(() => setUp(mongo.db));
  const attempt = <T>(work: () => Promise<T>) => mongo.attempt(() => ready().then(work));
  const read = (selectors: readonly RowSelector[], options: FindOptions) =>
    rows.find(toFilter(selectors), { ...AS_ROWS, ...options }).toArray();
  const places = (filter: Filter<StatsRow>, limit: number) =>
    attempt(() => rows.find(filter, { projection: { _id: 0, key: 1, part: 1 }, limit }).toArray());

  return {
    read: (selectors) => attempt(() => read(selectors, ONE_MOMENT)),
    write: (plan) =>
      attempt(() =>
        mongo.transaction(async (session) => {
          // Every writer begins with this document, so MongoDB turns a second one away before it has done any work.
          await turns.updateOne(WRITER, { $inc: { turn: 1 } }, { session, upsert: true });
          const { changes, result } = await plan((selectors) => read(selectors, { session }));
          for (const step of toSteps(changes)) if (step.length > 0) await rows.bulkWrite(step, inAnyOrder(session));
          return result;
        }),
      ),
    async *scan() {
      const cursor = rows.find({}, { ...AS_ROWS, ...ONE_MOMENT });
      try {
        while (await attempt(() => cursor.hasNext().catch(explainTooOld))) yield* cursor.readBufferedDocuments();
      } finally {
        await cursor.close();
      }
    },
    between: (from, to, limit) => places({ key: { $gte: from, $lt: to } }, limit),
    expired: (time, limit) => places({ until: { $lte: time } }, limit),
    isEmpty: async () => (await places({}, 1)).length === 0,
  };
}
