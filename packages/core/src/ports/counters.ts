/** An id is `minute | 7-bit block | 10-bit sequence`. */
export const BLOCKS_PER_MINUTE = 128;
export const IDS_PER_BLOCK = 1024;

/** Made once, by whichever process asks first, and never changed. */
export interface Installation {
  /** When its minute 0 began. */
  epoch: number;
  /** Keys the permutation from ids to codes. 64 hex digits. */
  codeKey: string;
  /** Keys the visitor hash. 64 hex digits. */
  visitorKey: string;
}

/** Asks for up to `wanted` of a link's `limit` clicks. */
export interface ClickRequest {
  linkId: string;
  wanted: number;
  limit: number;
}

/** What a request gets from a link that has given out `taken`. */
export const grantable = ({ wanted, limit }: ClickRequest, taken = 0): number =>
  Math.max(0, Math.min(wanted, limit - taken));

/** Numbers that all nodes agree on. Each step is atomic, and durable before it resolves. */
export interface Counters {
  installation(): Promise<Installation>;
  /**
   * Reserves `count` blocks of ids that nobody else gets, and resolves to the first: `max(minute * 128, last + 1)`, with
   * the minute from the store's clock. One call moves at most an hour ahead, so a wrong clock cannot burn the space.
   */
  reserveBlocks(count: number): Promise<number>;
  /** Reserves `count` values of the counter behind sequential codes, and resolves to the first. It starts at 1. */
  reserveSequence(count: number): Promise<number>;
  /** Resolves to how many clicks each request got. A link never gives more than its limit, whatever fails. */
  takeClicks(requests: readonly ClickRequest[]): Promise<number[]>;
  clicksTaken(linkId: string): Promise<number>;
}
