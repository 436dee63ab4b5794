import type { Link } from '../link/link.ts';

export interface CatalogueQuery {
  /** Absent: every owner's links. */
  owner?: string;
  /** Absent: every domain's. */
  domain?: string;
  tag?: string;
  /** Words that must each begin a word of the code, destination, title or tags, in any letter case. */
  text?: string;
  /** The last link of the page before. */
  after?: Pick<Link, 'createdAt' | 'id'>;
  limit: number;
}

/** Finds links that are not deleted. It shows an append as soon as that has resolved. */
export interface Catalogue {
  /** Newest first: by `createdAt`, then by `id`. */
  list(query: CatalogueQuery): Promise<Link[]>;
  /** The sum of `importedClicks` over an owner's links (absent: everybody's), and the links with the most. */
  imported(owner: string | undefined, limit: number): Promise<{ clicks: number; top: Link[] }>;
}
