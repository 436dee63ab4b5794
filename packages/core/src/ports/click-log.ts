import type { Click } from '../click/click.ts';

/** The clicks topic of an embedded server, read from a cursor. */
export interface ClickLog {
  /** The clicks after a cursor (0: from the start), oldest first, each with the cursor to go on from. */
  read(cursor: number, limit: number): Promise<{ cursor: number; event: Click }[]>;
}
