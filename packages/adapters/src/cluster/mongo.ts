import { randomUUID } from 'node:crypto';
import { LoginRefused, once, Problem, withDeadline } from '@shortwire/core';
import { type Db, MongoClient, MongoError, type Timestamp } from 'mongodb';
import { type Transact, transactor } from './transactions.ts';

const SUSPECT_AFTER_MS = 300;
const PING_MS = 1200;

/** The connection to MongoDB. Writes wait for a majority, and reads see what a majority holds. */
export class Mongo {
  readonly db: Db;
  readonly transaction: Transact;
  readonly #client: MongoClient;
  readonly #id = randomUUID();
  /** Left to connect by itself, the driver tries once: a process that started while MongoDB was down would never reach it. */
  readonly #connect = once(() => this.#client.connect());
  #pinging: Promise<unknown> | undefined;
  #stuck: { at: Timestamp; since: number } | undefined;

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
    this.transaction = transactor(this.#client);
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
      this.#connect()
        .then(work)
        .then(resolve, fail)
        .finally(() => {
          ended = true;
          clearTimeout(watch);
        });
    });
  }

  ping(): Promise<unknown> {
    this.#pinging ??= withDeadline(
      PING_MS,
      'MongoDB',
      this.#connect().then(() => this.db.command({ hello: 1 })),
    )
      .then(({ lastWrite }) => this.#checkMajority(lastWrite))
      .finally(() => {
        this.#pinging = undefined;
      });
    return this.#pinging;
  }

  /** A primary that has lost the other members goes on answering for ten seconds, while no write can end. */
  #checkMajority(lastWrite?: Record<'opTime' | 'majorityOpTime', { ts: Timestamp } | undefined>) {
    const held = lastWrite?.majorityOpTime?.ts;
    if (!held || !lastWrite.opTime?.ts.greaterThan(held)) return;
    if (!this.#stuck?.at.equals(held)) this.#stuck = { at: held, since: performance.now() };
    if (performance.now() - this.#stuck.since < PING_MS) return;
    throw new Problem('unavailable', 'MongoDB cannot reach a majority of its members. Try again.');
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

const UNAUTHORIZED = 13;
const AUTHENTICATION_FAILED = 18;

function unavailable(cause: MongoError): Problem {
  if (cause.code === AUTHENTICATION_FAILED) {
    return new LoginRefused('MongoDB refused the user name or password. Check SHORTWIRE_MONGO_URL.', { cause });
  }
  if (cause.code === UNAUTHORIZED) {
    return new LoginRefused('MongoDB needs a user with readWrite on the database. Check SHORTWIRE_MONGO_URL.', {
      cause,
    });
  }
  return new Problem('unavailable', 'MongoDB is unavailable. Try again.', { cause });
}
