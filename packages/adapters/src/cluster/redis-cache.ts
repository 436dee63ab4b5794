import { crc32 } from 'node:zlib';
import {
  type HostPolicy,
  type Link,
  type LinkKey,
  linkKey,
  packLink,
  type RedirectCache,
  unpackLink,
  withoutHash,
} from '@shortwire/core';
import { connectRedis, type RedisOptions } from './redis-connection.ts';

const FORMAT = 1;
/** Part of the format. Enough to spread evenly over a few dozen nodes. */
const CLUSTER_BUCKETS = 256;

// KEYS: a bucket's position, then links. ARGV: `from`, `to`, then a value for each link, which is `version:json`.
const PUT_AND_ADVANCE = `
for i = 2, #KEYS do
  local held = tonumber(string.match(redis.call('GETRANGE', KEYS[i], 0, 15), '^%d+')) or 0
  if tonumber(string.match(ARGV[i + 1], '^%d+')) >= held then redis.call('SET', KEYS[i], ARGV[i + 1]) end
end
local position = tonumber(redis.call('GET', KEYS[1])) or 0
if position >= tonumber(ARGV[1]) and position < tonumber(ARGV[2]) then redis.call('SET', KEYS[1], ARGV[2]) end`;

const encode = (link: Link) => `${link.version}:${JSON.stringify(packLink(withoutHash(link)))}`;

const decode = (value: string | null | undefined) =>
  value ? unpackLink(JSON.parse(value.slice(value.indexOf(':') + 1))) : undefined;

const positionKey = (bucket: string) => `${bucket}:position`;
const keyIn = (bucket: string, key: LinkKey) => `${bucket}:link:${key}`;

/**
 * Links lie in buckets, each with a position of its own. A bucket's keys share a hash tag, so one command reads or writes
 * links with the position that vouches for them, and a node that comes back from an old snapshot brings back both. A
 * single server has one bucket.
 */
export function openRedisCache(options: RedisOptions & { namespace: string }): RedirectCache & { close(): void } {
  const { redis, servers, attempt } = connectRedis(options);
  const prefix = `${options.namespace}:v${FORMAT}`;
  const policyKey = `${prefix}:policy`;
  const buckets = options.redisCluster
    ? Array.from({ length: CLUSTER_BUCKETS }, (_, n) => `${prefix}:{${n}}`)
    : [prefix];

  /** Does some work for each bucket that has any of the items, and for each of `always`. */
  function inBuckets<T, Result>(
    items: readonly T[],
    keyOf: (item: T) => LinkKey,
    work: (bucket: string, share: T[]) => Promise<Result>,
    always: string[] = [],
  ): Promise<Result>[] {
    const shares = new Map(always.map((bucket) => [bucket, [] as T[]]));
    for (const item of items) {
      const bucket = buckets[buckets.length > 1 ? crc32(keyOf(item)) % buckets.length : 0] as string;
      shares.get(bucket)?.push(item) ?? shares.set(bucket, [item]);
    }
    return Array.from(shares, ([bucket, share]) => work(bucket, share));
  }

  const write = (from: number, to: number) => (bucket: string, links: Link[]) => {
    const keys = [positionKey(bucket), ...links.map((link) => keyIn(bucket, linkKey(link)))];
    return redis.call('EVAL', [PUT_AND_ADVANCE, keys.length, ...keys, from, to, ...links.map(encode)]);
  };
  const all = (start: () => Promise<unknown>[]) => attempt(async () => void (await Promise.all(start())));

  const position = () =>
    attempt(async () => {
      const positions = await Promise.all(buckets.map((bucket) => redis.get(positionKey(bucket))));
      return Math.min(...positions.map(Number));
    });

  return {
    get: (keys) =>
      attempt(async () => {
        const found = { position: Infinity, links: keys.map((): Link | undefined => undefined) };
        const keyAt = (index: number) => keys[index] as LinkKey;
        const reads = inBuckets([...keys.keys()], keyAt, async (bucket, indexes) => {
          const values = await redis.mget([positionKey(bucket), ...indexes.map((at) => keyIn(bucket, keyAt(at)))]);
          found.position = Math.min(found.position, Number(values[0]));
          for (const [place, index] of indexes.entries()) found.links[index] = decode(values[place + 1]);
        });
        // While one node is down, its links are misses and the others' are still served.
        const outcomes = await Promise.allSettled(reads);
        if (outcomes.every(({ status }) => status === 'rejected')) await reads[0];
        return found;
      }),

    put: (links) => all(() => inBuckets(links, linkKey, write(0, 0))),

    position,

    advance: (from, to, links) => all(() => inBuckets(links, linkKey, write(from, to), buckets)),

    rewind: () => all(() => buckets.map((bucket) => redis.unlink(positionKey(bucket)))),

    async *keys() {
      // The driver lists no node that it has lost. This fails if there is one.
      await position();
      const pattern = keyIn(options.redisCluster ? `${prefix}:{*}` : prefix, '*');
      for (const server of servers()) {
        let cursor = '0';
        do {
          const [next, found] = await attempt(() => server.scan(cursor, 'MATCH', pattern, 'COUNT', 1000));
          if (found.length > 0) yield found.map((key) => key.slice(key.indexOf(':link:') + ':link:'.length));
          cursor = next;
        } while (cursor !== '0');
      }
    },

    drop: (keys) =>
      all(() => inBuckets(keys, String, (bucket, share) => redis.unlink(share.map((key) => keyIn(bucket, key))))),

    getPolicy: () =>
      attempt(async () => {
        const policy = await redis.get(policyKey);
        return policy === null ? undefined : (JSON.parse(policy) as HostPolicy);
      }),

    putPolicy: (policy) => attempt(async () => void (await redis.set(policyKey, JSON.stringify(policy)))),

    close: () => redis.disconnect(),
  };
}
