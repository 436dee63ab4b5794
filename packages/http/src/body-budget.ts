import { Problem } from '@shortwire/core';

const MOST_BYTES_PER_KEY = 64 * 2 ** 20;
const MOST_BYTES = 2 * MOST_BYTES_PER_KEY;

/** Bounds the request bodies in memory at once, and leaves room for other keys. Returns how to give the room back. */
export function bodyBudget(): (keyId: string, bytes: number) => () => void {
  const byKey = new Map<string, number>();
  let total = 0;

  function add(keyId: string, bytes: number) {
    const held = (byKey.get(keyId) ?? 0) + bytes;
    if (held === 0) byKey.delete(keyId);
    else byKey.set(keyId, held);
    total += bytes;
  }

  return (keyId, bytes) => {
    if ((byKey.get(keyId) ?? 0) + bytes > MOST_BYTES_PER_KEY) {
      throw new Problem('rate_limited', 'This key has 64 MiB of requests under way. Wait for their answers.');
    }
    if (total + bytes > MOST_BYTES)
      throw new Problem('overloaded', 'Too many large requests are under way. Try again.');
    add(keyId, bytes);
    return () => add(keyId, -bytes);
  };
}
