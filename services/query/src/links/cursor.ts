import { Problem } from '@shortwire/core';

/** A cursor is two whole numbers that say where the page before ended. Callers are to treat it as opaque. */
export const toCursor = (first: number, second: number): string => `${first.toString(36)}-${second.toString(36)}`;

export function fromCursor(cursor: string): [number, number] {
  const [, first, second] = /^([0-9a-z]{1,10})-([0-9a-z]{1,10})$/.exec(cursor) ?? [];
  if (first && second) return [Number.parseInt(first, 36), Number.parseInt(second, 36)];
  throw new Problem('invalid_request', '"cursor" must be the "nextCursor" of an earlier page, unchanged.');
}
