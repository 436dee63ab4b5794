import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunks } from '@shortwire/core';
import { memberOf } from './entries.ts';
import { encodePostings, markPostings, noPlaces, type Places } from './postings.ts';

/**
 * The header of an inverted index over a few thousand entries. Its members, newest first, and its terms, in order, lie
 * in pages, so that a search reads a page or two of each block for each word.
 */
export interface Block {
  id: string;
  size: number;
  /** The first rank on each page of members. */
  ranks: string[];
  oldest: string;
  /** The first term on each page of terms. */
  terms: string[];
}

/** Texts by id. A page of terms has a line for each: a line end, the term, a space and its postings. */
export type Pages = Map<string, string>;

export interface Sealed {
  block: Block;
  pages: Pages;
}

export const MEMBERS_PER_PAGE = 128;
export const AFTER_ALL_TERMS = '\uffff';
const TERM_PAGE_SIZE = 1900;
/** Building yields to the event loop after this many entries, or pages. */
const SLICE = 512;
const PAGES_PER_SLICE = 32;

export const memberPageId = (block: Block, page: number) => `${block.id}m${page}`;
export const termPageId = (block: Block, page: number) => `${block.id}t${page}`;
/** The ids of a block's pages lie between these two. */
export const pageRange = (blockId: string) => [blockId, `${blockId}~`] as const;
export const firstTerm = (page: string) => page.slice(1, page.indexOf(' '));

export async function buildBlock(entries: string[]): Promise<Sealed> {
  const newestFirst = entries.sort().reverse();
  const size = entries.length;
  const members = [];
  const postings = new Map<string, number[]>();
  for (const [place, entry] of newestFirst.entries()) {
    if (place % SLICE === 0) await nextTurn();
    const tab = entry.indexOf('\t');
    members.push(entry.slice(0, tab));
    for (const term of entry.slice(tab + 2).split(' ')) {
      const places = postings.get(term);
      if (!places) postings.set(term, [place]);
      else if (places.at(-1) !== place) places.push(place);
    }
  }

  const id = randomBytes(9).toString('base64url');
  const block: Block = { id, size, ranks: [], oldest: memberOf(members.at(-1) ?? '').rank, terms: [] };
  const pages: Pages = new Map();
  for (const [page, run] of chunks(members, MEMBERS_PER_PAGE).entries()) {
    block.ranks.push(memberOf(run[0] ?? '').rank);
    pages.set(memberPageId(block, page), run.join('\n'));
  }

  await nextTurn();
  const lines = [...postings.keys()]
    .sort()
    .map((term) => `\n${term} ${encodePostings(postings.get(term) ?? [], size)}`);
  for (const [page, run] of chunks(lines, TERM_PAGE_SIZE, (line) => line.length).entries()) {
    if (page % PAGES_PER_SLICE === 0) await nextTurn();
    block.terms.push(firstTerm(run[0] ?? ''));
    pages.set(termPageId(block, page), run.join(''));
  }
  return { block, pages };
}

/** The pages that may hold a term which begins with `start`. */
export function termPageIds(block: Block, start: string): string[] {
  const { terms } = block;
  const ids = [];
  const first = Math.max(
    0,
    terms.findLastIndex((term) => term <= start),
  );
  const end = start + AFTER_ALL_TERMS;
  for (let page = first; (terms[page] ?? end) < end; page++) ids.push(termPageId(block, page));
  return ids;
}

/** The members with a term that begins with `start`. */
export function placesOf(block: Block, start: string, pages: Pages): Places {
  const places = noPlaces(block.size);
  const lineStart = `\n${start}`;
  for (const id of termPageIds(block, start)) {
    const page = pages.get(id) ?? '';
    for (let at = page.indexOf(lineStart); at >= 0; at = page.indexOf(lineStart, at + 1)) {
      const end = page.indexOf('\n', at + 1);
      markPostings(places, page.slice(page.indexOf(' ', at) + 1, end < 0 ? undefined : end));
    }
  }
  return places;
}
