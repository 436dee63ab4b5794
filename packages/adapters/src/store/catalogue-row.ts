import type { Differs, Link, LinkKey } from '@shortwire/core';
import { decodeLink, linkTextOf, rankOf } from './encoding.ts';
import { importedClicks } from './settle.ts';

/** A key's latest state, and beside it what the lists are ordered by. */
export interface CatalogueRow {
  owner: string;
  /** Absent once it is deleted, which takes it out of the lists' indexes. */
  rank?: string;
  imported?: number;
  link: string;
}

export const rowOf = (link: Link, json: string): CatalogueRow => ({
  owner: link.owner,
  rank: link.deleted ? undefined : rankOf(link),
  imported: importedClicks(link) || undefined,
  link: json,
});

export interface Mismatch {
  key: LinkKey;
  /** What its latest event says. Absent if it has none. */
  due?: { row: CatalogueRow; version: number };
  /** Whether a cache may have been given a wrong state. */
  misled: boolean;
  says: string;
}

/** Compares a row with its key's latest event. */
export function mismatch(key: LinkKey, event: string | undefined, row: CatalogueRow | undefined): Mismatch[] {
  if (event === undefined) return row ? [{ key, misled: true, says: 'has no events' }] : [];
  const json = linkTextOf(event);
  const link = decodeLink(json);
  const due = { row: rowOf(link, json), version: link.version };
  if (!row) return [{ key, due, misled: false, says: 'is missing' }];
  if (row.link !== due.row.link) return [{ key, due, misled: true, says: `is not as version ${link.version} left it` }];
  const filed = (['owner', 'rank', 'imported'] as const).every((field) => (row[field] ?? undefined) === due.row[field]);
  return filed ? [] : [{ key, due, misled: false, says: 'is listed in the wrong place' }];
}

export function report(differs: Differs, mismatches: readonly Pick<Mismatch, 'key' | 'says'>[]): void {
  for (const { key, says } of mismatches) differs(`${key} ${says}`);
}

export const importedOffBy = (owner: string, missing: number): string =>
  `the imported clicks of ${owner} are off by ${-missing}`;
