import type { CatalogueQuery, Link } from '@shortwire/core';
import { wordsOf, wordsOfLink } from './words.ts';

/** What a query means. The search index only proposes links; this decides. */
export function matcher({ owner, domain, tag, text = '' }: CatalogueQuery): (link: Link) => boolean {
  const wanted = wordsOf(text);
  return (link) => {
    if (link.deleted || (owner ?? link.owner) !== link.owner || (domain ?? link.domain) !== link.domain) return false;
    if (tag !== undefined && !link.tags.includes(tag)) return false;
    if (wanted.length === 0) return true;
    const words = wordsOfLink(link);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  };
}
