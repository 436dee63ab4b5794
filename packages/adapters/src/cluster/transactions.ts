import { setTimeout as sleep } from 'node:timers/promises';
import { type ClientSession, type MongoClient, MongoServerError } from 'mongodb';

/**
 * Runs work in one transaction, and again after a write conflict, so it must have no other effect. One that stands in
 * its way and has been silent for `patienceMs` is taken for a dead process's, and aborted. If that process is alive
 * after all, it just runs its transaction again.
 */
export type Transact = <T>(work: (session: ClientSession) => Promise<T>, patienceMs?: number) => Promise<T>;

/** For a transaction that a request waits for. */
export const REQUEST_PATIENCE_MS = 600;
const PATIENCE_MS = 1500;
const LOOK_EVERY_MS = 100;
const GIVE_UP_MS = 20_000;
const MOST_PATIENCE_MS = 5000;
/** A write conflict, and a session killed in the middle of a command. */
const CONFLICTS = new Set<unknown>([112, 11601]);

/** Hides a conflict from the driver, whose pauses grow to half a second: a busy rival would win every turn. */
class Conflict extends Error {}

function hideConflict(cause: unknown): never {
  throw cause instanceof MongoServerError && CONFLICTS.has(cause.code) ? new Conflict('', { cause }) : cause;
}

export function transactor(client: MongoClient): Transact {
  const admin = client.db('admin');
  let lookedAt = -Infinity;
  /** Where this process's last transaction was slow, others' are too, and silence means less. */
  let lastTookMs = 0;

  /** MongoDB lets each hold its documents for a minute. A user needs no privilege to list and kill its own sessions. */
  async function abortAbandoned(silentMs: number) {
    if (performance.now() - lookedAt < LOOK_EVERY_MS) return;
    lookedAt = performance.now();
    const idle = {
      appName: client.options.appName,
      active: false,
      'transaction.timeInactiveMicros': { $gt: silentMs * 1000 },
    };
    const sessions = await admin
      .aggregate([{ $currentOp: { localOps: true } }, { $match: idle }], { readConcern: { level: 'local' } })
      .toArray();
    if (sessions.length > 0) await admin.command({ killSessions: sessions.map(({ lsid }) => ({ id: lsid.id })) });
  }

  return async (work, patienceMs = PATIENCE_MS) => {
    const began = performance.now();
    for (;;) {
      const tried = performance.now();
      try {
        const result = await client.withSession((session) =>
          session.withTransaction(() => work(session).catch(hideConflict), {
            readConcern: { level: 'snapshot' },
            timeoutMS: GIVE_UP_MS,
          }),
        );
        lastTookMs = performance.now() - tried;
        return result;
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        const waited = performance.now() - began;
        if (waited > GIVE_UP_MS) throw error.cause;
        const silentMs = Math.min(Math.max(patienceMs, 2 * lastTookMs), MOST_PATIENCE_MS);
        if (waited > silentMs) await abortAbandoned(silentMs);
        await sleep(Math.random() * Math.min(5 + waited / 2, silentMs / 20));
      }
    }
  };
}
