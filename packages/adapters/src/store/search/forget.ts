import type { Link } from '@shortwire/core';
import { rankOf } from '../encoding.ts';
import {
  AFTER_ALL_TERMS,
  type Block,
  firstTerm,
  MEMBERS_PER_PAGE,
  memberPageId,
  type Pages,
  termPageId,
} from './block.ts';
import { type Batch, batchOf, entriesOf, memberOf } from './entries.ts';
import { decodePostings, encodePostings } from './postings.ts';

/** By rank, the version that outdates a link's earlier entries. */
export type Outdated = ReadonlyMap<string, number>;

export const outdatedBy = (links: readonly Link[]): Outdated =>
  new Map(links.map((link) => [rankOf(link), link.version]));

function isOutdated(line: string, outdated: Outdated): boolean {
  const { rank, version } = memberOf(line);
  return version < (outdated.get(rank) ?? 0);
}

export const forgetInBatch = (batch: Batch, outdated: Outdated): Batch =>
  batchOf(entriesOf(batch).filter((entry) => !isOutdated(entry, outdated)));

/**
 * Takes outdated entries' terms out of blocks, and returns what to write. It yields the ids of the pages that it needs,
 * so that it can run inside either store's transaction. No page moves, so a search under way is not disturbed.
 */
export function* forgetInBlocks(
  blocks: readonly Block[],
  outdated: Outdated,
): Generator<string[], { blocks: Block[]; pages: Pages }, Pages> {
  const ranks = [...outdated.keys()];
  const suspects = blocks.map((block) => ({ block, numbers: memberPagesOf(block, ranks) }));
  const members = yield suspects.flatMap(({ block, numbers }) => numbers.map((page) => memberPageId(block, page)));
  const changed = { blocks: [] as Block[], pages: new Map() as Pages };

  for (const { block, numbers } of suspects) {
    const gone = new Set<number>();
    for (const page of numbers) {
      for (const [index, line] of (members.get(memberPageId(block, page)) ?? '').split('\n').entries()) {
        if (isOutdated(line, outdated)) gone.add(page * MEMBERS_PER_PAGE + index);
      }
    }
    if (gone.size === 0) continue;

    const pages = yield block.terms.map((_, page) => termPageId(block, page));
    const terms: string[] = [];
    for (let page = block.terms.length - 1; page >= 0; page--) {
      const id = termPageId(block, page);
      const kept = withoutPlaces(pages.get(id) ?? '', gone, block.size);
      if (kept !== pages.get(id)) changed.pages.set(id, kept);
      // The header must not keep a word either.
      terms.unshift(kept ? firstTerm(kept) : (terms[0] ?? AFTER_ALL_TERMS));
    }
    changed.blocks.push({ ...block, terms });
  }
  return changed;
}

function memberPagesOf({ ranks: firsts, oldest }: Block, ranks: string[]): number[] {
  const inside = ranks.filter((rank) => rank >= oldest);
  return [...firsts.keys()].filter((page) =>
    inside.some((rank) => rank <= (firsts[page] ?? '') && rank >= (firsts[page + 1] ?? oldest)),
  );
}

const withoutPlaces = (page: string, gone: Set<number>, size: number) =>
  page.replace(/(\n[^ ]* )([^\n]*)/g, (line, term: string, postings: string) => {
    const places = decodePostings(postings);
    if (!places.some((place) => gone.has(place))) return line;
    const kept = places.filter((place) => !gone.has(place));
    return kept.length === 0 ? '' : term + encodePostings(kept, size);
  });
