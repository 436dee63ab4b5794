import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import {
  type ChangeFeed,
  type Differs,
  type EventStore,
  type Link,
  type LinkKey,
  type LinkVersion,
  linkKey,
  type ReadModels,
} from '@shortwire/core';
import { rankOf, TOP_RANK } from '../encoding.ts';
import type { Shelves } from '../list-links.ts';
import { PAGE, walk } from '../walk.ts';
import { type Block, buildBlock, memberPageId, termPageId } from './block.ts';
import { batchOf, entriesOf, entryOf } from './entries.ts';
import { outdatedBy } from './forget.ts';
import { decodePostings } from './postings.ts';
import { BLOCK_WEIGHT } from './sealer.ts';
import type { SearchStorage } from './storage.ts';

/** For the searches that have listed the old blocks and not the new ones. */
const GRACE_MS = 1000;

/** 53 bits that stand for an entry, whatever the order of its terms. */
const fingerprint = (member: string, sumOfTerms: number) => crc32(member) * 2 ** 21 + (sumOfTerms % 2 ** 21);

function fingerprintOf(entry: string): number {
  const [member = '', terms = ''] = entry.split('\t ');
  return fingerprint(
    member,
    [...new Set(terms.split(' '))].reduce((sum, term) => sum + crc32(term), 0),
  );
}

async function fingerprintsIn(storage: SearchStorage, block: Block): Promise<number[]> {
  const memberIds = block.ranks.map((_, page) => memberPageId(block, page));
  const termIds = block.terms.map((_, page) => termPageId(block, page));
  const pages = await storage.pages([...memberIds, ...termIds]);
  const linesOf = (ids: string[]) => ids.flatMap((id) => pages.get(id)?.split('\n') ?? []).filter(Boolean);
  const sums = new Float64Array(block.size);
  for (const line of linesOf(termIds)) {
    const [term = '', postings = ''] = line.split(' ');
    const hash = crc32(term);
    for (const place of decodePostings(postings)) sums[place] = (sums[place] ?? 0) + hash;
  }
  return linesOf(memberIds).map((member, place) => fingerprint(member, sums[place] ?? 0));
}

/** Reads the whole index, and returns a test of whether it held an entry. */
async function indexed(storage: SearchStorage): Promise<(print: number) => boolean> {
  // One set holds at most 2^24 values.
  const sets = Array.from({ length: 256 }, () => new Set<number>());
  const add = (print: number) => sets[print % 256]?.add(print);
  (await storage.scan([' '])).flatMap(entriesOf).map(fingerprintOf).forEach(add);
  for (const block of await storage.blocks()) (await fingerprintsIn(storage, block)).forEach(add);
  return (print) => sets[print % 256]?.has(print) === true;
}

export function searchUpkeep(
  shelves: Shelves,
  events: EventStore['events'],
  changes: ChangeFeed,
): Omit<ReadModels, 'checkCatalogue'> {
  const { search: storage, newest, current } = shelves;
  const everyLink = () => walk<Link>((last) => newest(undefined, last ? rankOf(last) : TOP_RANK, PAGE));
  const entry = (link: Link) => entryOf(linkKey(link), link);

  async function checkSearch(differs: Differs) {
    let count = 0;
    let has = await indexed(storage);
    const suspects: { key: LinkKey; version: number; print: number }[] = [];
    for await (const links of everyLink()) {
      count += links.length;
      for (const link of links) {
        const print = fingerprintOf(entry(link));
        if (!has(print)) suspects.push({ key: linkKey(link), version: link.version, print });
      }
    }
    // Most were written after the index was read, or have changed since.
    if (suspects.length > 0) has = await indexed(storage);
    const missing = suspects.filter(({ print }) => !has(print));
    while (missing.length > 0) {
      const some = missing.splice(-PAGE);
      const links = await current(some.map(({ key }) => key));
      for (const [index, { key, version }] of some.entries()) {
        if (links[index]?.version === version) differs(`${key} is not found by all its words`);
      }
    }
    return count;
  }

  async function rebuildSearch() {
    const { position } = await changes.head();
    const old = await storage.ids();
    let count = 0;
    let entries: string[] = [];
    async function flush() {
      await storage.replace([], await buildBlock(entries));
      entries = [];
    }
    for await (const links of everyLink()) {
      count += links.length;
      entries.push(...links.map(entry));
      if (batchOf(entries).weight >= BLOCK_WEIGHT) await flush();
    }
    if (entries.length > 0) await flush();
    await sleep(GRACE_MS);
    await storage.drop(old);

    // A link that was purged between being read and being written has left its words in a new block.
    for await (const page of walk<LinkVersion & { position: number }>((last) =>
      changes.after(last?.position ?? position, PAGE),
    )) {
      const purged = (await events(page)).flatMap((event) => (event?.link.purged ? [event.link] : []));
      if (purged.length > 0) await storage.forget(outdatedBy(purged));
    }
    return count;
  }

  return { checkSearch, rebuildSearch };
}
