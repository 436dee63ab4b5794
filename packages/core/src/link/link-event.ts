import type { Link } from './link.ts';

export const LINK_EVENT_TYPES = ['UrlShortened', 'UrlUpdated', 'UrlDeleted'] as const;

/** A change to a link. It carries the whole state after the change, so a projection keeps the highest version. */
export interface LinkEvent {
  type: (typeof LINK_EVENT_TYPES)[number];
  link: Link;
  /** When it was decided. An imported link's `createdAt` is earlier. */
  time: number;
  /** The id of the API key that asked for it. */
  actor: string;
  /** The W3C trace context of the request. */
  traceparent?: string;
}
