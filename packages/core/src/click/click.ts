import type { Device } from '../link/rules.ts';

/** One answered redirect. Unknown is `null`. */
export interface Click {
  /** Names one run of one redirect worker. With `sequence`, it tells a repeat from a new click. */
  source: string;
  /** Rises within a source, from 1. */
  sequence: number;
  time: number;
  /** Empty in what an embedded log keeps of a purged link's click: its source and sequence, and nothing else. */
  linkId: string;
  domain: string;
  code: string;
  owner: string;
  /** Where the visitor was sent. */
  url: string;
  referrer: string | null;
  userAgent: string | null;
  browser: string | null;
  os: string | null;
  device: Device | null;
  country: string | null;
  bot: boolean;
  /** 16 hex digits: a keyed hash of link, address and user agent. */
  visitor: string | null;
}

/** Whether it only keeps the place of a purged link's click. */
export const isErased = (click: Click): boolean => click.linkId === '';
