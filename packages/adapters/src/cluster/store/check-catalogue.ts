import type { Differs, LinkKey } from '@shortwire/core';
import type { ClientSession } from 'mongodb';
import { importedOffBy, type Mismatch, mismatch, report } from '../../store/catalogue-row.ts';
import { inAnyOrder } from '../sharding.ts';
import { addImported } from './catalogue.ts';
import { announce } from './change-feed.ts';
import { type Database, eventId, eventsAfter, findByIds, keyOfEvent, walkCollection } from './collections.ts';

const latestOf = (events: { _id: string; event: string }[]) =>
  new Map(events.map(({ _id, event }) => [keyOfEvent(_id), event]));

export async function checkCatalogue(db: Database, differs: Differs, mend: boolean): Promise<void> {
  async function repair(found: Mismatch[], session: ClientSession) {
    const misled = found.filter(({ misled }) => misled).map(({ key, due }) => ({ key, version: due?.version ?? 0 }));
    await announce(db, misled, session);
    await db.links.bulkWrite(
      found.map(({ key: _id, due }) =>
        due
          ? { replaceOne: { filter: { _id }, replacement: due.row, upsert: true } }
          : { deleteOne: { filter: { _id } } },
      ),
      inAnyOrder(session),
    );
  }

  /** A look outside a transaction may have caught a link halfway through a change. This one cannot. */
  async function lookAgain(keys: LinkKey[], counts: (found: Mismatch) => boolean) {
    if (keys.length === 0) return;
    const look = async (session: ClientSession) => {
      const events = await db.events.find({ $or: keys.map((key) => eventsAfter(key, 0)) }, { session }).toArray();
      const latest = latestOf(events.sort((a, b) => (a._id < b._id ? -1 : 1)));
      const rows = await findByIds(db.links, keys, session);
      const found = keys.flatMap((key) => mismatch(key, latest.get(key), rows.get(key))).filter(counts);
      if (mend && found.length > 0) await repair(found, session);
      return found;
    };
    report(differs, await db.attempt(() => db.transaction(look)));
  }

  let straddling: LinkKey | undefined;
  for await (const page of walkCollection(db, db.events)) {
    const latest = latestOf(page);
    const keys = [...latest.keys()];
    const rows = await db.attempt(() => findByIds(db.links, keys));
    const suspects = keys.filter(
      (key) => key !== straddling && mismatch(key, latest.get(key), rows.get(key)).length > 0,
    );
    await lookAgain(suspects, ({ due }) => due !== undefined);
    straddling = suspects.at(-1) ?? straddling;
  }

  // The rows that no event led to.
  for await (const page of walkCollection(db, db.links)) {
    const idOf = ({ _id: key, link }: (typeof page)[number]) =>
      eventId({ key, version: Number(/"version":(\d+)/.exec(link)?.[1]) });
    const events = await db.attempt(() => findByIds(db.events, page.map(idOf)));
    const suspects = page.filter((row) => !events.has(idOf(row))).map(({ _id }) => _id);
    await lookAgain(suspects, ({ due }) => due === undefined);
  }

  const recorded = {
    coll: db.importedClicks.collectionName,
    pipeline: [{ $project: { owner: '$_id', imported: { $multiply: ['$clicks', -1] } } }],
  };
  const offBy = db.links.aggregate<{ _id: string; missing: number }>(
    [
      { $match: { imported: { $gt: 0 } } },
      { $unionWith: recorded },
      { $group: { _id: '$owner', missing: { $sum: '$imported' } } },
      { $match: { missing: { $ne: 0 } } },
    ],
    { readConcern: { level: 'snapshot' } },
  );
  for (const { _id, missing } of await db.attempt(() => offBy.toArray())) {
    if (mend) await db.attempt(() => addImported(db, _id, missing));
    differs(importedOffBy(_id, missing));
  }
}
