import { type Block, MEMBERS_PER_PAGE, memberPageId, placesOf, termPageIds } from './block.ts';
import { entriesOf } from './entries.ts';
import { listPlaces, narrow, type Places } from './postings.ts';
import type { SearchStorage } from './storage.ts';

export interface Candidate {
  rank: string;
  /** Its entry, or its line among a block's members. */
  line: string;
  /** Absent while it is in a batch. */
  block?: string;
}

/** A page of members with a match on it, not yet read. None of them is above `rank`. */
interface Lead {
  rank: string;
  block: Block;
  page: number;
  places: Places;
}

/** Fetching and checking a link costs about as much as this many pages of terms. */
const PAGES_PER_LINK = 2;

const candidateOf = (line: string, block?: string): Candidate => ({
  rank: line.slice(0, line.indexOf(' ')),
  line,
  block,
});
const newestFirst = (a: { rank: string }, b: { rank: string }) => (a.rank < b.rank ? 1 : a.rank > b.rank ? -1 : 0);
const wider = (wave: number) => Math.min(wave * 4, 512);

/**
 * Yields runs of the entries below a rank that have all the terms, newest first. Imports and edits make blocks overlap,
 * so it always opens whatever may hold the newest, in waves that widen: a common word stops after the first block, and
 * a rare one reaches them all in a few round trips.
 */
export async function* candidates(
  storage: SearchStorage,
  terms: string[],
  below: string,
  wanted: number,
): AsyncGenerator<Candidate[]> {
  // Batches before blocks: what is sealed in between is met twice, and never missed.
  let ready: Candidate[] = await inBatches(storage, terms, below);
  const unopened = (await storage.blocks())
    .filter(({ oldest }) => oldest < below)
    .map((block) => ({ rank: block.ranks[0] ?? '', block }))
    .sort(newestFirst);
  let leads: Lead[] = [];
  let blockWave = 2;
  let leadWave = 8;

  for (;;) {
    const [byBlock, byLead] = [unopened[0]?.rank ?? '', leads[0]?.rank ?? ''];
    const certain = ready.findLastIndex(({ rank }) => rank >= byBlock && rank >= byLead) + 1;
    if (certain > 0) yield ready.splice(0, certain);
    if (byBlock > byLead) {
      const blocks = unopened.splice(0, blockWave).map(({ block }) => block);
      leads = leads.concat(await open(storage, blocks, terms, below)).sort(newestFirst);
      blockWave = wider(blockWave);
    } else if (byLead) {
      // Pages that lie behind enough candidates can wait.
      const enough = ready[wanted - 1]?.rank ?? '';
      const wave = leads.slice(0, leadWave).filter(({ rank }) => rank >= enough);
      ready = ready.concat(await follow(storage, leads.splice(0, wave.length), below)).sort(newestFirst);
      leadWave = wider(leadWave);
    } else return;
  }
}

async function inBatches(storage: SearchStorage, terms: string[], below: string): Promise<Candidate[]> {
  const texts = terms.map((term) => ` ${term}`);
  return (await storage.scan(texts))
    .flatMap(entriesOf)
    .filter((entry) => texts.every((text) => entry.includes(text, entry.indexOf('\t'))))
    .map((entry) => candidateOf(entry))
    .filter(({ rank }) => rank < below)
    .sort(newestFirst);
}

/**
 * Takes the terms one at a time, the cheapest first, and reads no further in a block that has nothing left, or so little
 * that reading those links is quicker.
 */
async function open(storage: SearchStorage, blocks: Block[], terms: string[], below: string): Promise<Lead[]> {
  const cost = (term: string) => (blocks[0] ? termPageIds(blocks[0], term).length : 0) + 1 / term.length;
  let alive: { block: Block; places?: Places; left: number }[] = blocks.map((block) => ({ block, left: Infinity }));
  for (const term of terms.toSorted((a, b) => cost(a) - cost(b))) {
    const worthIt = alive.filter(({ block, left }) => termPageIds(block, term).length <= left * PAGES_PER_LINK);
    const pages = await storage.pages(worthIt.flatMap(({ block }) => termPageIds(block, term)));
    for (const state of worthIt) {
      const places = placesOf(state.block, term, pages);
      state.left = narrow(places, state.places ?? places);
      state.places = places;
    }
    alive = alive.filter(({ left }) => left > 0);
  }
  return alive.flatMap(({ block, places }) => (places ? leadsOf(block, places, below) : []));
}

function leadsOf(block: Block, all: Places, below: string): Lead[] {
  const bytes = MEMBERS_PER_PAGE / 8;
  const leads = [];
  for (const [page, rank] of block.ranks.entries()) {
    if ((block.ranks[page + 1] ?? '') >= below) continue;
    const places = all.subarray(page * bytes, (page + 1) * bytes);
    if (places.some(Boolean)) leads.push({ rank, block, page, places });
  }
  return leads;
}

async function follow(storage: SearchStorage, leads: Lead[], below: string): Promise<Candidate[]> {
  const pages = await storage.pages(leads.map(({ block, page }) => memberPageId(block, page)));
  const found = [];
  for (const { block, page, places } of leads) {
    const members = pages.get(memberPageId(block, page))?.split('\n') ?? [];
    for (const place of listPlaces(places)) {
      const line = members[place];
      if (line && line < below) found.push(candidateOf(line, block.id));
    }
  }
  return found;
}
