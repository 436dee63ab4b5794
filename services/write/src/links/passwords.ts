import { batcher, hashPassword } from '@shortwire/core';

/** One at a time, so that hashing leaves the other cores and threads to everything else. */
export const hashInTurn = batcher({
  run: (passwords: string[]) => Promise.all(passwords.map(hashPassword)),
  maxBatch: 1,
  maxWaiting: 250,
});
