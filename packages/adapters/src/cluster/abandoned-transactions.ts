import type { MongoClient } from 'mongodb';

/** A live process is hardly ever silent for this long inside a transaction. If one is, it just runs it again. */
const ABANDONED_AFTER_MS = 1500;
const LOOK_EVERY_MS = 200;

/**
 * Returns a function that aborts the transactions which this installation's killed or paused processes left open.
 * MongoDB itself lets each hold its documents for a minute. A user needs no privilege to list and kill its own sessions.
 */
export function abandonedTransactions(client: MongoClient): () => Promise<void> {
  const admin = client.db('admin');
  const idle = {
    appName: client.options.appName,
    active: false,
    'transaction.timeInactiveMicros': { $gt: ABANDONED_AFTER_MS * 1000 },
  };
  let lookedAt = -Infinity;
  return async () => {
    if (performance.now() - lookedAt < LOOK_EVERY_MS) return;
    lookedAt = performance.now();
    const sessions = await admin
      .aggregate([{ $currentOp: { localOps: true } }, { $match: idle }], { readConcern: { level: 'local' } })
      .toArray();
    if (sessions.length > 0) await admin.command({ killSessions: sessions.map(({ lsid }) => ({ id: lsid.id })) });
  };
}
