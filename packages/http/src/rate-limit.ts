import { Problem } from '@shortwire/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Counts each key's requests by the second, in this process. A limit of 0 is none. */
export function rateLimiter(): (keyId: string, limit: number) => Promise<void> {
  const counts = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 1 });
  return async (keyId, limit) => {
    if (limit > 0 && (await counts.consume(keyId)).consumedPoints > limit) {
      throw new Problem('rate_limited', `This key may make ${limit} requests a second. Slow down, or send batches.`);
    }
  };
}
