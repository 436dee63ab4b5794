import type { Delivery } from '../ports/topic.ts';

/** A partition with a backlog that goes undelivered for this long has moved to another member, who reports it. */
const MOVED_AFTER_MS = 30_000;

/** How far one member of a group is behind, by partition, such that the members' figures can be added up. */
export class ConsumerLag {
  readonly #partitions = new Map<number, { lag: number; at: number }>();

  constructor(readonly now = () => performance.now()) {}

  /** Waits for the handling of a delivery. If that fails, its own events are still to do. */
  async after({ partition, events, lag }: Delivery<unknown>, handling: Promise<unknown>): Promise<void> {
    let undone = events.length;
    try {
      await handling;
      undone = 0;
    } finally {
      this.#partitions.set(partition, { lag: lag + undone, at: this.now() });
    }
  }

  byPartition(): [partition: number, lag: number][] {
    return [...this.#partitions].map(([partition, { lag, at }]) => [
      partition,
      this.now() - at < MOVED_AFTER_MS ? lag : 0,
    ]);
  }
}
