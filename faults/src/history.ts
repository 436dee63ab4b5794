import type { ShortwireProcess } from '@shortwire/infra';
import type { Span } from './timeline.ts';

/** One version of a code. A client repeats a write until it knows the outcome, so every version is certain in the end. */
export interface Version {
  /** Different for every version of every code. `null`: deleted. */
  url: string | null;
  /** Of the link; a code that is taken again gets a new one. */
  id?: string;
  acknowledgedAt: number;
}

export interface Code {
  code: string;
  /** Version `n` is at `n - 1`. */
  versions: Version[];
  isChanging?: boolean;
  /** When Redis was last seen to hold it. */
  cachedAt?: number;
  /** `doubtful` visits got no verdict, and may have used a click up. */
  limit?: { most: number; redirects: number; doubtful: number; refusals: number };
}

export interface Exchange extends Span {
  node: ShortwireProcess;
  what: string;
  /** Absent if there was no answer. */
  status?: number;
  error?: string;
}

/** A visit that got anything but its link's destination. */
export interface Mishap extends Exchange {
  kind: 'stale' | 'missing' | 'misdirected' | 'refused';
  isLimited: boolean;
  /** As of the visit, for a link that can be served from Redis. */
  cachedAt?: number;
}

/** All that the clients did and were told. */
export class History {
  readonly codes: Code[] = [];
  /** A visit's number is its place here. It travels in the query, and so comes out in its click's `url`. */
  readonly visits: Exchange[] = [];
  readonly mishaps: Mishap[] = [];
  /** Exchanges of any kind that were slow, or got no answer. */
  readonly troubled: Exchange[] = [];
  /** `/readyz` of a read node said no. */
  readonly unready: Exchange[] = [];
  /** A key was let in over a second after it was revoked. */
  readonly revokedButUsed: Exchange[] = [];
  readonly underWay = new Set<Exchange>();
  requests = 0;
}
