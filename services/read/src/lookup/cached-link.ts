import { deniedHost, type Link } from '@shortwire/core';
import { journalName } from '../journal/record.ts';

/** A link with what can be worked out once for all its requests. */
export interface CachedLink {
  link: Link;
  /** Deleted, disabled, denied or used up: gone for as long as this version lasts. */
  gone: boolean;
  journalName: string;
}

export const prepareLink = (link: Link, denied: ReadonlySet<string>): CachedLink => ({
  link,
  gone: link.deleted || link.disabled || [link, ...link.rules].some(({ url }) => deniedHost(url, denied)),
  journalName: journalName(link),
});

const OBJECTS_BYTES = 600;

/** Roughly what it takes on the heap. */
export function sizeOf({ link }: CachedLink): number {
  const rules = link.rules.length > 0 ? 2 * JSON.stringify(link.rules).length : 0;
  return OBJECTS_BYTES + link.url.length + 2 * (link.title?.length ?? 0) + 64 * link.tags.length + rules;
}
