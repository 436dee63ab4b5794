import { type Outbox, once, type Store } from '@shortwire/core';
import { sealer } from '../../store/search/sealer.ts';
import { searchUpkeep } from '../../store/search/upkeep.ts';
import type { Mongo } from '../mongo.ts';
import { mongoArchive } from './archive.ts';
import { mongoCatalogue } from './catalogue.ts';
import { mongoChangeFeed } from './change-feed.ts';
import { checkCatalogue } from './check-catalogue.ts';
import { collectionsOf, type Database } from './collections.ts';
import { mongoCounters } from './counters.ts';
import { mongoEventStore } from './event-store.ts';
import { mongoOutbox } from './outbox.ts';
import { mongoRegistry } from './registry.ts';
import { mongoSearchStorage } from './search-collections.ts';
import { makeCollections, setUp } from './set-up.ts';

/** The link store of a cluster. It first speaks to MongoDB when it is used, so a process can start while that is down. */
export function mongoStore(mongo: Mongo): Store & { outbox: Outbox } {
  const collections = collectionsOf(mongo.db);
  const ready = once(() => setUp(mongo.db, collections));
  const db: Database = {
    ...collections,
    attempt: (work) => mongo.attempt(() => ready().then(work)),
    transaction: mongo.transaction,
  };
  const search = mongoSearchStorage(db);
  const events = mongoEventStore(db, sealer(search));
  const shelves = { current: events.current, search };
  const catalogue = mongoCatalogue(db, shelves);
  const changes = mongoChangeFeed(db);
  const counters = mongoCounters(db);
  return {
    events,
    catalogue,
    changes,
    counters,
    archive: mongoArchive(mongo, db, counters),
    readModels: {
      async checkCatalogue(differs, mend) {
        // A collection that was dropped took its indexes with it.
        if (mend) await db.attempt(() => makeCollections(mongo.db, collections));
        await checkCatalogue(db, differs, mend);
      },
      ...searchUpkeep({ ...shelves, newest: catalogue.newest }, events.events, changes),
    },
    registry: mongoRegistry(db),
    outbox: mongoOutbox(db),
  };
}
