import type { LinkEvent } from '../link/link-event.ts';

/** The events that are stored and not yet on the links topic. */
export interface Outbox {
  /**
   * Hands the oldest waiting events to `publish`, and forgets them once it has resolved. Resolves to their number. A
   * link's events come in order of version. One process drains at a time, by a lease: in the others this resolves to 0.
   */
  drain(publish: (events: LinkEvent[]) => Promise<void>): Promise<number>;
  /** The time of the oldest waiting event. */
  oldest(): Promise<number | undefined>;
}
