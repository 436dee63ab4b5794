import { type Archive, type Counters, Fatal } from '@shortwire/core';
import { decodeEvent } from '../../store/encoding.ts';
import type { Mongo } from '../mongo.ts';
import { inAnyOrder } from '../sharding.ts';
import { type Database, findByIds, walkCollection } from './collections.ts';
import { toClaim } from './documents.ts';
import { markRestoring } from './set-up.ts';

export const mongoArchive = (mongo: Mongo, db: Database, counters: Counters): Archive => ({
  async *events() {
    for await (const page of walkCollection(db, db.events)) yield page.map(({ event }) => decodeEvent(event));
  },
  async *claims() {
    for await (const page of walkCollection(db, db.claims)) yield page.map(toClaim);
  },
  async *clicksTaken() {
    for await (const page of walkCollection(db, db.clicksTaken))
      yield page.map(({ _id, taken }) => ({ linkId: _id, taken }));
  },
  async numbering() {
    const installation = await counters.installation();
    const found = await db.attempt(() => findByIds(db.counters, ['blocks', 'sequence']));
    return { installation, blocks: found.get('blocks')?.value ?? 0, sequence: found.get('sequence')?.value ?? 0 };
  },
  isEmpty: () => db.attempt(async () => !((await db.events.findOne()) || (await db.registry.findOne()))),
  beginRestore: ({ installation, ...values }) =>
    db.attempt(async () => {
      // A running node holds ids and keys from the numbering that is about to be replaced.
      if (await mongo.isShared()) {
        throw new Fatal(
          `A server is using the MongoDB database ${mongo.db.databaseName}. Stop every node, then restore.`,
        );
      }
      await markRestoring(mongo.db, true);
      await db.installation.replaceOne({ _id: 'installation' }, installation, { upsert: true });
      for (const _id of ['blocks', 'sequence'] as const) await db.counters.replaceOne({ _id }, { value: values[_id] });
    }),
  loadClicksTaken: (rows) =>
    db.attempt(
      async () =>
        void (await db.clicksTaken.insertMany(
          rows.map(({ linkId, taken }) => ({ _id: linkId, taken })),
          inAnyOrder(),
        )),
    ),
  endRestore: () => db.attempt(() => markRestoring(mongo.db, false)),
});
