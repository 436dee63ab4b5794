import { randomUUID } from 'node:crypto';
import { chunks, type Link, type LinkEvent, type Outbox } from '@shortwire/core';
import { type ClientSession, type ObjectId, Timestamp } from 'mongodb';
import { decodeEvent } from '../../store/encoding.ts';
import { type Accepted, erasedBy } from '../../store/settle.ts';
import type { Database } from './collections.ts';

/** In characters. At three bytes each, a document stays far below MongoDB's 16 MB. */
const DOCUMENT_SIZE = 500_000;
const DRAIN_SIZE = 2_000_000;
const DRAIN_DOCUMENTS = 1000;
const LEASE_MS = 3000;

/**
 * The server puts its own rising timestamp in place of an empty one. A link's next version is written only after the
 * one before has committed, so it gets a later timestamp, whatever the writers' clocks say.
 */
export async function enqueue(db: Database, accepted: Accepted[], session: ClientSession): Promise<void> {
  const documents = chunks(accepted, DOCUMENT_SIZE, ({ eventJson }) => eventJson.length).map((run) => ({
    at: new Timestamp({ t: 0, i: 0 }),
    time: Math.min(...run.map(({ event }) => event.time)),
    events: run.map(({ eventJson }) => eventJson).join('\n'),
  }));
  await db.outbox.insertMany(documents, { session });
}

export async function eraseFromOutbox(db: Database, tombstones: Link[], session: ClientSession): Promise<void> {
  const mentions = new RegExp(`"id":"(${tombstones.map(({ id }) => id).join('|')})"`);
  const erased = (line: string) => mentions.test(line) && tombstones.some((link) => erasedBy(link, decodeEvent(line)));
  for (const { _id, events } of await db.outbox.find({ events: mentions }, { session }).toArray()) {
    const kept = events.split('\n').filter((line) => !erased(line));
    if (kept.length === 0) await db.outbox.deleteOne({ _id }, { session });
    else await db.outbox.updateOne({ _id }, { $set: { events: kept.join('\n') } }, { session });
  }
}

export function mongoOutbox(db: Database): Outbox {
  const holder = randomUUID();
  let renewAt = -Infinity;

  const oldest = async () => (await db.outbox.findOne({}, { sort: { at: 1 }, projection: { time: 1 } }))?.time;

  /** The lease runs on the server's clock. An idle relay only reads, and lets it lapse. */
  async function leads(): Promise<boolean> {
    const now = performance.now();
    if (now < renewAt) return true;
    if ((await oldest()) === undefined) return false;
    const free = { $or: [{ $eq: ['$holder', holder] }, { $lt: ['$until', '$$NOW'] }] };
    const mine = { _id: 'relay', holder, until: { $add: ['$$NOW', LEASE_MS] } };
    const lease = await db.leases.findOneAndUpdate(
      { _id: 'relay' },
      [{ $replaceWith: { $cond: [free, mine, '$$ROOT'] } }],
      {
        upsert: true,
        returnDocument: 'after',
      },
    );
    if (lease?.holder !== holder) return false;
    renewAt = now + LEASE_MS / 3;
    return true;
  }

  /** Read at one snapshot: a scan that moved with time could pass a version's place, and then meet its successor. */
  async function waiting() {
    const ids: ObjectId[] = [];
    const events: LinkEvent[] = [];
    let size = 0;
    if (!(await leads())) return { ids, events };
    const documents = db.outbox.find(
      {},
      { sort: { at: 1 }, limit: DRAIN_DOCUMENTS, readConcern: { level: 'snapshot' } },
    );
    for await (const document of documents) {
      ids.push(document._id);
      for (const line of document.events.split('\n')) events.push(decodeEvent(line));
      size += document.events.length;
      if (size > DRAIN_SIZE) break;
    }
    return { ids, events };
  }

  return {
    async drain(publish) {
      const { ids, events } = await db.attempt(waiting);
      if (events.length === 0) return 0;
      await publish(events);
      await db.attempt(() => db.outbox.deleteMany({ _id: { $in: ids } }));
      return events.length;
    },
    oldest: () => db.attempt(oldest),
  };
}
