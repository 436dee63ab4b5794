import type { CatalogueQuery, Store } from '@shortwire/core';
import { linkAt } from './fill.ts';

const LIMIT = 50;
const RUNS = 9;

/** Each with how many links it must find. */
function queriesOver(links: number): Record<string, [Omit<CatalogueQuery, 'limit'>, number]> {
  const middle = linkAt(Math.floor(links / 20) * 10);
  const small = Math.min(LIMIT, Math.ceil((links - 5) / 10_000));
  return {
    'first page': [{}, LIMIT],
    'middle page': [{ after: middle }, LIMIT],
    'small owner': [{ owner: 'small' }, small],
    tag: [{ tag: 'campaign15' }, LIMIT],
    'tag, owner, middle page': [{ tag: 'campaign15', owner: 'team1', after: middle }, LIMIT],
    'tag of no link': [{ tag: 'campaign16' }, 0],
    'one letter': [{ text: 'e' }, LIMIT],
    'one letter, small owner': [{ text: 'e', owner: 'small' }, small],
    'word of every link': [{ text: 'newsletter' }, LIMIT],
    'the same, among imports': [{ text: 'newsletter', after: linkAt(9) }, LIMIT],
    'two words': [{ text: 'quarterly rep' }, LIMIT],
    Cyrillic: [{ text: 'весен' }, LIMIT],
    Japanese: [{ text: '天気', owner: 'team0' }, LIMIT],
    'a whole URL': [{ text: middle.url }, 1],
    'word of no link': [{ text: 'zebrafish' }, 0],
    'common words, never together': [{ text: 'spring quarterly' }, 0],
    "common word, other owners'": [{ text: 'spring', owner: 'team1' }, 0],
  };
}

/** The median time of each kind of page, in milliseconds. */
export async function timePages({ catalogue }: Store, links: number): Promise<Map<string, number>> {
  const medians = new Map<string, number>();
  for (const [name, [query, expected]] of Object.entries(queriesOver(links))) {
    const times = [];
    while (times.length < RUNS) {
      const start = performance.now();
      const { length } = await catalogue.list({ ...query, limit: LIMIT });
      times.push(performance.now() - start);
      if (length !== expected) throw new Error(`"${name}" found ${length} links, not ${expected}.`);
    }
    medians.set(name, times.sort((a, b) => a - b)[RUNS >> 1] ?? 0);
  }
  return medians;
}
