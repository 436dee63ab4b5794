import type { Registry, RegistryKind, RegistryRecords } from '@shortwire/core';
import type { ClientSession } from 'mongodb';
import { REQUEST_PATIENCE_MS } from '../transactions.ts';
import { advance, type Database } from './collections.ts';

const named = (kind: RegistryKind, name: string) => ({ _id: `${kind}:${name}` });

export function mongoRegistry(db: Database): Registry {
  const write = (change: (session: ClientSession) => Promise<number>) =>
    db.attempt(() =>
      db.transaction(async (session) => {
        const changed = (await change(session)) > 0;
        if (changed) await advance(db, 'registry', 1, session);
        return changed;
      }, REQUEST_PATIENCE_MS),
    );

  return {
    add: (kind, name, record) =>
      write(async (session) => {
        const options = { session, upsert: true };
        return (await db.registry.updateOne(named(kind, name), { $setOnInsert: { record } }, options)).upsertedCount;
      }),
    remove: (kind, name) =>
      write(async (session) => (await db.registry.deleteOne(named(kind, name), { session })).deletedCount),
    get: <K extends RegistryKind>(kind: K, name: string) =>
      db.attempt(async () => (await db.registry.findOne(named(kind, name)))?.record as RegistryRecords[K] | undefined),
    list: <K extends RegistryKind>(kind: K) =>
      db.attempt(() =>
        db.registry
          .find({ _id: { $gte: `${kind}:`, $lt: `${kind};` } }, { sort: { _id: 1 } })
          .map(({ record }) => record as RegistryRecords[K])
          .toArray(),
      ),
  };
}
