import { once as nextEvent } from 'node:events';
import { type Logger, LoginRefused, Problem } from '@shortwire/core';
import { Cluster, Redis } from 'ioredis';

export interface RedisOptions {
  redisUrl: string;
  /** Whether the URL names a node of a Redis Cluster. */
  redisCluster?: boolean;
  log: Logger;
}

const ANSWER_MS = 500;

// The driver's defaults queue commands through an outage. A redirect must hear "no" at once, and ask the store.
const IMPATIENT = {
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: ANSWER_MS,
  socketTimeout: 2 * ANSWER_MS,
  connectTimeout: 2 * ANSWER_MS,
  // Once a server has announced maintenance, the driver would lengthen these timeouts.
  maintNotifications: 'disabled',
} as const;

const pause = (tries: number) => Math.min(tries * 100, 1000);

const openServer = (url: string) => new Redis(url, { ...IMPATIENT, enableOfflineQueue: false, retryStrategy: pause });

function openCluster(url: string): Cluster {
  // The driver would use what the URL says for that node alone.
  const { host, port, username, password, tls } = new Redis(url, { lazyConnect: true }).options;
  const seeds = [{ host, port }];
  const cluster = new Cluster(seeds, {
    redisOptions: { ...IMPATIENT, username, password, tls },
    enableOfflineQueue: false,
    clusterRetryStrategy: pause,
    maxRedirections: 3,
    slotsRefreshInterval: 5000,
    // A certificate names the host, not its address.
    dnsLookup: (name, found) => found(null, name),
  });
  // The driver connects again through these only, and the node in the URL may be the one that is gone.
  return cluster.on('+node', ({ options: { host, port } }: Redis) => {
    if (!seeds.some((seed) => seed.host === host && seed.port === port)) seeds.push({ host, port });
  });
}

/** The connection to one Redis server, or to a Redis Cluster. */
export function connectRedis({ redisUrl, redisCluster, log }: RedisOptions) {
  const redis = redisCluster ? openCluster(redisUrl) : openServer(redisUrl);
  let complained = false;
  // A command that fails says only that there is no connection.
  let refusal: LoginRefused | undefined;
  function complain(err: Error, message = 'Redis is unavailable') {
    if (!complained) log.warn({ err }, message);
    complained = true;
  }
  redis.on('error', (err: Error & { lastNodeError?: Error }) => {
    const cause = err.lastNodeError ?? err;
    if (/^(WRONGPASS|NOAUTH)/.test(cause.message)) {
      refusal = new LoginRefused('Redis refused the user name or password. Check SHORTWIRE_REDIS_URL.', { cause });
    }
    complain(refusal ?? cause);
  });
  redis.on('ready', () => {
    if (complained) log.info('Redis is available again');
    complained = false;
    refusal = undefined;
  });
  const firstTry = nextEvent(redis, 'ready', { signal: AbortSignal.timeout(4 * ANSWER_MS) }).catch(() => {});

  return {
    redis,
    /** The servers that hold keys. */
    servers: () => (redis instanceof Cluster ? redis.nodes('master') : [redis]),
    /** Runs work as a port's method: a driver's error becomes the problem `unavailable`. */
    async attempt<T>(work: () => Promise<T>): Promise<T> {
      await firstTry;
      return work().catch((cause) => {
        if (redisCluster || !/^(MOVED|CROSSSLOT) /.test(cause.message)) {
          throw refusal ?? new Problem('unavailable', 'Redis is unavailable.', { cause });
        }
        const advice = 'SHORTWIRE_REDIS_URL names a node of a Redis Cluster. Set SHORTWIRE_REDIS_CLUSTER=true.';
        complain(cause, advice);
        throw new Problem('unavailable', advice, { cause });
      });
    },
  };
}
