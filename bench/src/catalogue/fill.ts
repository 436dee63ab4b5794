import { createHash } from 'node:crypto';
import { type Commit, LINK_DEFAULTS, type Link, linkKey, type Store } from '@shortwire/core';
import { destination } from '../traffic.ts';

export const GROUP = 1000;
const START = Date.UTC(2026, 0);
const TITLES = ['Spring sale', 'Quarterly report', 'Весенняя распродажа', '東京の天気予報'];

/** A third have a title, and a fifth a tag. One in ten is imported, with a time far from its neighbours'. */
export function linkAt(index: number): Link {
  const createdAt = START + (index % 10 === 9 ? -((index * 7919) % 1_000_003) * 1000 : Math.floor(index / GROUP));
  return {
    ...LINK_DEFAULTS,
    id: String(1_000_000_000 + index),
    code: createHash('md5').update(String(index)).digest('base64url').slice(0, 7),
    owner: index % 10_000 === 5 ? 'small' : `team${index % 3}`,
    url: destination(index),
    title: index % 3 === 0 ? `${TITLES[index % 4]} ${index % 1000}` : null,
    tags: index % 5 === 0 ? [`campaign${index % 200}`] : [],
    version: 1,
    createdAt,
    updatedAt: createdAt,
  };
}

/** A link with no title or tag claims its URL, as one made through the API does. */
function commitAt(index: number): Commit {
  const link = linkAt(index);
  const id = createHash('sha256').update(link.url).digest('base64url').slice(0, 24);
  const claims = link.title || link.tags.length > 0 ? [] : [{ id, key: linkKey(link), version: 1 }];
  return { event: { type: 'UrlShortened', link, time: link.createdAt, actor: 'admin' }, claims };
}

/** Appends links in groups, and resolves to how many a second the store took. */
export async function fill({ events }: Store, from: number, to: number): Promise<number> {
  let spent = 0;
  for (let first = from; first < to; first += GROUP) {
    const commits = Array.from({ length: Math.min(GROUP, to - first) }, (_, index) => commitAt(first + index));
    const start = performance.now();
    await events.append(commits);
    // Gives the sealing of search blocks its turn, as a server between two requests does.
    await new Promise(setImmediate);
    spent += performance.now() - start;
  }
  return ((to - from) / spent) * 1000;
}
