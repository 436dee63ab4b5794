import type { Task } from '../flow/repeat.ts';

export interface Delivery<T> {
  partition: number;
  events: T[];
  /** How many events wait behind these in the partition. */
  lag: number;
}

/** A durable log of events, split into partitions by link key. Order holds inside a partition only. */
export interface Topic<T> {
  partitions(): Promise<number>;
  /**
   * Resolves once all are durable. If it rejects, each partition may hold any first part of its share. Sent again over
   * the same number of `partitions`, each event goes to the same one, even if the topic has grown.
   */
  publish(events: readonly T[], partitions?: number): Promise<void>;
  /**
   * Delivers every event at least once to one member of the group, from the start of the topic. A delivery whose
   * handler rejects comes again. Several partitions may be handled at once, and around a rebalance two members may
   * hold the same delivery. Outages are ridden out. A record that is no valid event goes to the dead letters.
   */
  consume(group: string, handle: (delivery: Delivery<T>) => Promise<void>): Task;
  /**
   * Hands over every valid event that is retained now, and perhaps later ones, each partition in order and with no gap.
   * It moves no group's place. Rejects if the handler does.
   */
  replay(handle: (delivery: Delivery<T>) => Promise<void>): Promise<void>;
  /** Resolves once it is listening, and then shows every event published, with no promise through an outage. */
  listen(handle: (events: T[]) => void): Promise<Task>;
}
