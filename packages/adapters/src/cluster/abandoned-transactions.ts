import type { MongoClient } from 'mongodb';

/** A live process is never silent for this long in the middle of a transaction. If one is, it just runs it again. */
export const ABANDONED_AFTER_MS = 2000;

/**
 * Aborts the transactions that this installation's killed or paused processes left open. MongoDB itself would let each
 * hold its documents for a minute. A user needs no privilege to list and kill its own sessions.
 */
export async function abortAbandonedTransactions(client: MongoClient): Promise<void> {
  const admin = client.db('admin');
  const idle = {
    appName: client.options.appName,
    active: false,
    'transaction.timeInactiveMicros': { $gt: ABANDONED_AFTER_MS * 1000 },
  };
  const sessions = await admin
    .aggregate([{ $currentOp: { localOps: true } }, { $match: idle }], { readConcern: { level: 'local' } })
    .toArray();
  if (sessions.length > 0) await admin.command({ killSessions: sessions.map(({ lsid }) => ({ id: lsid.id })) });
}
