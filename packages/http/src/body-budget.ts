import { Problem } from '@shortwire/core';

const MOST_BYTES_PER_KEY = 64 * 2 ** 20;
const MOST_BYTES = 2 * MOST_BYTES_PER_KEY;

/** One request's share of the memory for bodies. */
export interface Room {
  /** Throws a `Problem` if there is not that much left. */
  take(bytes: number): void;
  release(): void;
}

/** Bounds the request bodies in memory at once, and keeps one key from taking all the room. */
export function bodyBudget(): (keyId: string) => Room {
  const byKey = new Map<string, number>();
  let total = 0;

  return (keyId) => {
    let taken = 0;
    function add(bytes: number) {
      const held = (byKey.get(keyId) ?? 0) + bytes;
      if (held === 0) byKey.delete(keyId);
      else byKey.set(keyId, held);
      total += bytes;
      taken += bytes;
    }
    return {
      take(bytes) {
        if ((byKey.get(keyId) ?? 0) + bytes > MOST_BYTES_PER_KEY) {
          throw new Problem('rate_limited', 'This key has 64 MiB of requests under way. Wait for their answers.');
        }
        if (total + bytes > MOST_BYTES) throw new Problem('overloaded', 'Too many large requests are under way.');
        add(bytes);
      },
      release: () => add(-taken),
    };
  };
}
