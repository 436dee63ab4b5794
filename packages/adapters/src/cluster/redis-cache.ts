import { once as nextEvent } from 'node:events';
import {
  type HostPolicy,
  type Link,
  type Logger,
  linkKey,
  Problem,
  packLink,
  type RedirectCache,
  unpackLink,
  WITHHELD_HASH,
} from '@shortwire/core';
import { Redis } from 'ioredis';

const FORMAT = 1;
const ANSWER_MS = 500;

// A value is `version:json`.
const PUT_UNLESS_LATER = `
for i, key in ipairs(KEYS) do
  local held = tonumber(string.match(redis.call('GETRANGE', key, 0, 15), '^%d+')) or 0
  if tonumber(string.match(ARGV[i], '^%d+')) >= held then redis.call('SET', key, ARGV[i]) end
end`;

const ADVANCE = `if (redis.call('GET', KEYS[1]) or '0') == ARGV[1] then redis.call('SET', KEYS[1], ARGV[2]) end`;

function encode(link: Link): string {
  const passwordHash = link.passwordHash && WITHHELD_HASH;
  return `${link.version}:${JSON.stringify(packLink({ ...link, passwordHash }))}`;
}

const decode = (value: string | null | undefined) =>
  value ? unpackLink(JSON.parse(value.slice(value.indexOf(':') + 1))) : undefined;

export function openRedisCache(url: string, namespace: string, log: Logger): RedirectCache & { close(): void } {
  // The driver's defaults queue commands through an outage. A redirect must hear "no" at once, and ask the store.
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    commandTimeout: ANSWER_MS,
    socketTimeout: 2 * ANSWER_MS,
    connectTimeout: 2 * ANSWER_MS,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
  });
  let complained = false;
  redis.on('error', (err) => {
    if (!complained) log.warn({ err }, 'Redis is unavailable');
    complained = true;
  });
  redis.on('ready', () => {
    if (complained) log.info('Redis is available again');
    complained = false;
  });
  const firstTry = nextEvent(redis, 'ready').catch(() => {});

  async function attempt<T>(work: () => Promise<T>): Promise<T> {
    await firstTry;
    return work().catch((cause) => {
      throw new Problem('unavailable', 'Redis is unavailable.', { cause });
    });
  }

  const prefix = `${namespace}:v${FORMAT}`;
  const positionKey = `${prefix}:position`;
  const policyKey = `${prefix}:policy`;
  const keyOf = (key: string) => `${prefix}:link:${key}`;

  return {
    get: (keys) =>
      attempt(async () => {
        const [position, ...values] = await redis.mget([positionKey, ...keys.map(keyOf)]);
        return { position: Number(position), links: values.map(decode) };
      }),

    put: (links) =>
      attempt(async () => {
        const keys = links.map((link) => keyOf(linkKey(link)));
        if (keys.length > 0) await redis.call('EVAL', [PUT_UNLESS_LATER, keys.length, ...keys, ...links.map(encode)]);
      }),

    async *keys() {
      let cursor = '0';
      do {
        const [next, found] = await attempt(() => redis.scan(cursor, 'MATCH', keyOf('*'), 'COUNT', 1000));
        if (found.length > 0) yield found.map((key) => key.slice(keyOf('').length));
        cursor = next;
      } while (cursor !== '0');
    },

    drop: (keys) => attempt(async () => void (keys.length > 0 && (await redis.unlink(keys.map(keyOf))))),

    advance: (from, to) => attempt(async () => void (await redis.eval(ADVANCE, 1, positionKey, from, to))),

    getPolicy: () =>
      attempt(async () => {
        const policy = await redis.get(policyKey);
        return policy === null ? undefined : (JSON.parse(policy) as HostPolicy);
      }),

    putPolicy: (policy) => attempt(async () => void (await redis.set(policyKey, JSON.stringify(policy)))),

    close: () => redis.disconnect(),
  };
}
