import type { LinkEvent } from '../link/link-event.ts';

/** The links topic of an embedded server: the event store's own order. */
export interface LinkLog {
  /**
   * The events after a cursor (0: from the start), oldest first, each with the cursor to go on from. Cursors rise, with
   * gaps where a purge erased events, and an event never appears behind one that has been seen.
   */
  read(cursor: number, limit: number): Promise<{ cursor: number; event: LinkEvent }[]>;
}
