export interface StatsRow {
  key: string;
  part: number;
  data: Buffer;
  /** On a row that may expire: the end of the time that it is about. */
  until?: number;
}

/** Every part of a key, or those from `parts[0]` up to, and without, `parts[1]`. */
export interface RowSelector {
  key: string;
  parts?: readonly [number, number];
}

export type ReadRows = (selectors: readonly RowSelector[]) => Promise<StatsRow[]>;

/** Applied in this order. */
export interface RowChanges {
  clear: string[];
  drop: Pick<StatsRow, 'key' | 'part'>[];
  put: StatsRow[];
}

/** All that the stats need of a database: rows of bytes, unique by key and part. */
export interface StatsRows {
  /** The rows that match any selector, as of one moment, in no order. One that matches several may come several times. */
  read: ReadRows;
  /**
   * Runs `plan` while nobody else writes, in any process, and stores its changes whole and durably. A process makes
   * one write, and a plan one read, at a time. A plan may be run again, so it must have no other effect.
   */
  write<T>(plan: (read: ReadRows) => Promise<{ changes: RowChanges; result: T }>): Promise<T>;
  /** Every row, as of one moment. */
  scan(): AsyncIterable<StatsRow>;
  /** Some of the rows whose keys sort from `from` up to `to`. */
  between(from: string, to: string, limit: number): Promise<RowChanges['drop']>;
  /** Some of the rows whose `until` is at most this. */
  expired(time: number, limit: number): Promise<RowChanges['drop']>;
  isEmpty(): Promise<boolean>;
}
