import type { Claim, Installation, LinkKey, LinkVersion, RegistryKind, RegistryRecords } from '@shortwire/core';
import type { ClientSession, Collection, Db, Timestamp } from 'mongodb';
import type { CatalogueRow } from '../../store/catalogue-row.ts';
import { PAGE, walk } from '../../store/walk.ts';
import type { Transact } from '../transactions.ts';

export type LinkDocument = CatalogueRow & { _id: LinkKey };

export interface ClaimDocument extends Omit<Claim, 'id' | 'expiresAt'> {
  _id: string;
  expiresAt?: Date;
}

export interface OutboxDocument {
  at: Timestamp;
  /** When its first event was decided. */
  time: number;
  /** One a line. */
  events: string;
}

/** Whatever must be unique is an `_id`, so that it stays unique across shards. */
export const collectionsOf = (db: Db) => ({
  events: db.collection<{ _id: string; event: string }>('events'),
  claims: db.collection<ClaimDocument>('claims'),
  links: db.collection<LinkDocument>('links'),
  importedClicks: db.collection<{ _id: string; clicks: number }>('imported_clicks'),
  searchBatches: db.collection<{ _id: string; weight: number; entries: string }>('search_batches'),
  searchBlocks: db.collection<{ _id: string; block: string }>('search_blocks'),
  searchPages: db.collection<{ _id: string; page: string }>('search_pages'),
  changes: db.collection<{ _id: number } & LinkVersion>('changes'),
  outbox: db.collection<OutboxDocument>('outbox'),
  leases: db.collection<{ _id: 'relay'; holder: string; until: Date }>('leases'),
  installation: db.collection<{ _id: 'installation' } & Installation>('installation'),
  counters: db.collection<{ _id: CounterName; value: number; turns?: number }>('counters'),
  clicksTaken: db.collection<{ _id: string; taken: number; receipts?: [number: number, takenBefore: number][] }>(
    'clicks_taken',
  ),
  registry: db.collection<{ _id: string; record: RegistryRecords[RegistryKind] }>('registry'),
});

export type Collections = ReturnType<typeof collectionsOf>;

export const COUNTERS = ['blocks', 'sequence', 'changes', 'registry'] as const;
export type CounterName = (typeof COUNTERS)[number];

/** The store's collections. `attempt` waits until they are set up, and wraps every use of them. */
export interface Database extends Collections {
  attempt<T>(work: () => Promise<T>): Promise<T>;
  transaction: Transact;
}

/** Sorts by key, then by version: no key holds a space. */
export const eventId = ({ key, version }: LinkVersion): string => `${key} ${String(version).padStart(10, '0')}`;

export const keyOfEvent = (id: string): LinkKey => id.slice(0, id.lastIndexOf(' '));

export const eventsAfter = (key: LinkKey, version: number) => ({
  _id: { $gt: eventId({ key, version }), $lt: `${key}!` },
});

/** Reads many documents in one round trip. */
export async function findByIds<T extends { _id: string }>(
  collection: Collection<T>,
  ids: readonly string[],
  session?: ClientSession,
): Promise<Map<string, T>> {
  if (ids.length === 0) return new Map();
  const untyped = collection as unknown as Collection<{ _id: string }>;
  const found = await untyped.find({ _id: { $in: ids } }, { session, batchSize: ids.length + 1 }).toArray();
  return new Map(found.map((document) => [document._id, document as T]));
}

/** A whole collection in order of `_id`. Each page is a query of its own, so no cursor or snapshot can run out. */
export function walkCollection<T extends { _id: string }>(db: Database, collection: Collection<T>): AsyncIterable<T[]> {
  const untyped = collection as unknown as Collection<{ _id: string }>;
  const options = { sort: { _id: 1 }, limit: PAGE, batchSize: PAGE + 1 } as const;
  return walk<T>((last) => db.attempt(() => untyped.find<T>({ _id: { $gt: last?._id ?? '' } }, options).toArray()));
}

/** Adds to a counter, and resolves to its value before. */
export async function advance(db: Collections, name: CounterName, count: number, session?: ClientSession) {
  const before = await db.counters.findOneAndUpdate(
    { _id: name },
    { $inc: { value: count } },
    { session, upsert: true },
  );
  return before?.value ?? 0;
}
