import { randomUUID } from 'node:crypto';
import { Problem, withDeadline } from '@shortwire/core';
import { type ClientSession, type Db, MongoClient, MongoError } from 'mongodb';
import { abandonedTransactions } from './abandoned-transactions.ts';

const SUSPECT_AFTER_MS = 300;
const SUSPECT_AFTER_TRIES = 8;
const PING_MS = 1200;

/** The connection to MongoDB. Writes wait for a majority, and reads see what a majority holds. */
export class Mongo {
  readonly db: Db;
  readonly #client: MongoClient;
  readonly #abortAbandoned: () => Promise<void>;
  readonly #id = randomUUID();
  #pinging: Promise<unknown> | undefined;

  constructor(url: string, namespace: string) {
    this.#client = new MongoClient(url, {
      appName: `shortwire ${namespace}`,
      driverInfo: { name: 'shortwire', platform: this.#id },
      writeConcern: { w: 'majority' },
      readConcern: { level: 'majority' },
      readPreference: 'primary',
      ignoreUndefined: true,
      serverSelectionTimeoutMS: PING_MS,
      socketTimeoutMS: 60_000,
    });
    this.db = this.#client.db(namespace);
    this.#abortAbandoned = abandonedTransactions(this.#client);
  }

  /**
   * Runs work as a port's method: a driver's error becomes the problem `unavailable`. Slow work may go on for as long as
   * the server answers pings, so a hung server is given up on within 2 s and a busy one is not.
   */
  attempt<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => reject(error instanceof MongoError ? unavailable(error) : error);
      let ended = false;
      const watch = setTimeout(() => this.ping().then(() => ended || watch.refresh(), fail), SUSPECT_AFTER_MS);
      work()
        .then(resolve, fail)
        .finally(() => {
          ended = true;
          clearTimeout(watch);
        });
    });
  }

  /** Runs work in one transaction. The driver runs it again after a write conflict, so it must have no other effect. */
  transaction<T>(work: (session: ClientSession) => Promise<T>): Promise<T> {
    let tries = 0;
    const tryOnce = async (session: ClientSession) => {
      if (++tries > SUSPECT_AFTER_TRIES) await this.#abortAbandoned();
      return work(session);
    };
    return this.#client.withSession((session) =>
      session.withTransaction(tryOnce, { readConcern: { level: 'snapshot' }, timeoutMS: 20_000 }),
    );
  }

  ping(): Promise<unknown> {
    this.#pinging ??= withDeadline(PING_MS, 'MongoDB', this.db.command({ ping: 1 })).finally(() => {
      this.#pinging = undefined;
    });
    return this.#pinging;
  }

  /** Whether another process of this installation is connected. A user needs no privilege to list its own connections. */
  async isShared(): Promise<boolean> {
    const others = { appName: this.#client.options.appName, 'clientMetadata.platform': { $not: new RegExp(this.#id) } };
    const pipeline = [{ $currentOp: { idleConnections: true, localOps: true } }, { $match: others }, { $limit: 1 }];
    const found = await this.#client
      .db('admin')
      .aggregate(pipeline, { readConcern: { level: 'local' } })
      .toArray();
    return found.length > 0;
  }

  close(): Promise<void> {
    return this.#client.close();
  }
}

const unavailable = (cause: MongoError) => new Problem('unavailable', 'MongoDB is unavailable. Try again.', { cause });
