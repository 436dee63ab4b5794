import { type Commit, type Link, linkKey } from '@shortwire/core';
import { type ClientSession, MongoServerError } from 'mongodb';
import { rowOf } from '../../store/catalogue-row.ts';
import { decodeEvent } from '../../store/encoding.ts';
import { outdatedBy } from '../../store/search/forget.ts';
import { type Existing, erasedBy, type Settlement, settle, tombstonesOf } from '../../store/settle.ts';
import { inAnyOrder } from '../sharding.ts';
import { REQUEST_PATIENCE_MS } from '../transactions.ts';
import { addImported } from './catalogue.ts';
import { announce, takeTurn } from './change-feed.ts';
import { type Database, eventId, eventsAfter } from './collections.ts';
import { claimDocument, readClaims, readLinks } from './documents.ts';
import { enqueue, eraseFromOutbox } from './outbox.ts';
import { addBatches, forget } from './search-collections.ts';

const DUPLICATE_KEY = 11000;
const MAX_ROUNDS = 20;
const NOTHING: Existing = { link: () => undefined, claim: () => undefined };

/**
 * A group of new links is written without a look at what exists, since nearly always nothing does. If `_id` says
 * otherwise, the transaction runs again and finds all the losers with one read.
 */
export async function append(db: Database, commits: readonly Commit[]): Promise<Settlement> {
  const hasChanges = commits.some(({ event }) => (event?.link.version ?? 1) > 1);
  let hopeful = !hasChanges && commits.every(({ releases }) => !releases?.length);

  async function run(session: ClientSession) {
    if (hasChanges) await takeTurn(db, session);
    let existing = NOTHING;
    let settled = hopeful ? settle(commits, existing) : undefined;
    hopeful = false;
    if (!settled?.results.every((result) => result === 'stored')) {
      existing = await readExisting(db, commits, session);
      settled = settle(commits, existing);
    }
    await write(db, settled, existing, session);
    return settled;
  }

  for (let round = 1; ; round++) {
    try {
      return await db.transaction(run, REQUEST_PATIENCE_MS);
    } catch (error) {
      if (round === MAX_ROUNDS || !(error instanceof MongoServerError && error.code === DUPLICATE_KEY)) throw error;
    }
  }
}

async function readExisting(db: Database, commits: readonly Commit[], session: ClientSession): Promise<Existing> {
  const keys = commits.flatMap(({ event }) => (event ? linkKey(event.link) : []));
  const ids = commits.flatMap(({ claims = [], releases = [] }) => [...claims.map(({ id }) => id), ...releases]);
  return { link: await readLinks(db, keys, session), claim: await readClaims(db, ids, session) };
}

/** What other groups contend for comes first, so that a transaction that must run again has done little. */
async function write(db: Database, settled: Settlement, existing: Existing, session: ClientSession) {
  const { accepted, claims, imported } = settled;
  const changes = accepted.map(({ key, link }) => ({ key, version: link.version })).filter((c) => c.version > 1);
  await announce(db, changes, session);
  for (const [owner, clicks] of imported) await addImported(db, owner, clicks, session);

  const dropped = [...claims.keys()].filter((id) => existing.claim(id));
  const made = [...claims.values()].filter((claim) => claim !== undefined);
  if (dropped.length > 0) await db.claims.deleteMany({ _id: { $in: dropped } }, { session });
  if (made.length > 0) await db.claims.insertMany(made.map(claimDocument), inAnyOrder(session));
  if (accepted.length === 0) return;

  const latest = new Map(accepted.map((each) => [each.key, each]));
  await db.links.bulkWrite(
    Array.from(latest.values(), ({ key, link, linkJson }) => {
      const document = { _id: key, ...rowOf(link, linkJson) };
      return existing.link(key)
        ? { replaceOne: { filter: { _id: key }, replacement: document } }
        : { insertOne: { document } };
    }),
    inAnyOrder(session),
  );
  await db.events.insertMany(
    accepted.map(({ key, link, eventJson }) => ({
      _id: eventId({ key, version: link.version }),
      event: eventJson,
    })),
    inAnyOrder(session),
  );
  await addBatches(db, settled.batches, session);
  await enqueue(db, accepted, session);

  const tombstones = tombstonesOf(accepted);
  if (tombstones.length === 0) return;
  await eraseEvents(db, tombstones, session);
  await forget(db, outdatedBy(tombstones), session);
  await eraseFromOutbox(db, tombstones, session);
}

async function eraseEvents(db: Database, tombstones: Link[], session: ClientSession) {
  for (const tombstone of tombstones) {
    const stream = await db.events.find(eventsAfter(linkKey(tombstone), 0), { session }).toArray();
    const erased = stream.filter(({ event }) => erasedBy(tombstone, decodeEvent(event)));
    await db.events.deleteMany({ _id: { $in: erased.map(({ _id }) => _id) } }, { session });
  }
}
