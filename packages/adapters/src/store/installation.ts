import { randomBytes } from 'node:crypto';
import { BLOCKS_PER_MINUTE, type Installation } from '@shortwire/core';

export const MINUTE_MS = 60_000;

/** How far past the next free block one reservation may follow the clock: an hour. */
export const LONGEST_STEP = 60 * BLOCKS_PER_MINUTE;

export const newInstallation = (epoch: number): Installation => ({
  epoch,
  codeKey: randomBytes(32).toString('hex'),
  visitorKey: randomBytes(32).toString('hex'),
});
