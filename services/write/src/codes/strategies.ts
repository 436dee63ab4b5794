import { randomBytes } from 'node:crypto';
import { batcher, type Counters, type Strategy } from '@shortwire/core';
import { base62 } from './base62.ts';
import { HASHES } from './hashes.ts';
import type { Id } from './ids.ts';

/** Proposes a code, after `collisions` earlier proposals for the same link were found taken. */
export type ProposeCode = (
  strategy: Strategy,
  typedUrl: string,
  id: Id,
  collisions: number,
) => string | Promise<string>;

export const isHash = (strategy: Strategy): strategy is keyof typeof HASHES => strategy in HASHES;

export function codeProposer(counters: Counters): ProposeCode {
  // Exactly as many as are needed, so that a restart leaves no gap.
  const advance = batcher({
    async run(steps: number[]) {
      let next = await counters.reserveSequence(steps.reduce((sum, step) => sum + step));
      return steps.map((step) => {
        next += step;
        return next - 1;
      });
    },
    maxBatch: 1000,
    maxWaiting: 20_000,
  });

  return (strategy, typedUrl, { id, scrambled }, collisions) => {
    if (strategy === 'snowflake') return base62(scrambled, 7);
    if (strategy === 'random') return base62(BigInt(`0x${randomBytes(32).toString('hex')}`) % 62n ** 22n, 22);
    // Codes imported from another shortener can fill a long run of the counter, so the steps grow.
    if (strategy === 'sequential') return advance(2 ** Math.max(0, collisions - 3)).then(base62);
    // The salt is the new link's id, so that any number of links to one URL each find a code at the second try.
    return HASHES[strategy](collisions === 0 ? typedUrl : `${typedUrl}\n${id}`);
  };
}
