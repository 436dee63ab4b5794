// Made-up clicks, the same in every run.
import { type Click, DEVICES } from '@shortwire/core';
import { destination, visitorHeaders } from '../traffic.ts';

export interface ClickedLink {
  id: string;
  code: string;
  owner: string;
}

/** Returns a function that draws evenly from 0 up to 1. */
function draws(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Picks the item of rank `r` with a chance of about `1 / r`. */
export function zipf<T>(items: readonly T[]): () => T {
  const draw = draws(items.length * 7919);
  return () => items[Math.floor((items.length + 1) ** draw()) - 1] as T;
}

const listOf = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const letter = (index: number) => String.fromCharCode(65 + (index % 26));

/** Links that are in no store, ranked with no regard to their ids: the worst case for the stats' buffers. */
export const madeUpLinks = (count: number, owner: string): ClickedLink[] =>
  listOf(count, (rank) => {
    const id = 1e9 + ((rank * 7919) % count);
    return { id: String(id), code: (id * 3).toString(36), owner };
  });

/** Each click has a new visitor, and one of 5,000 referrers, 200 countries, 30 browsers and 8 systems. */
export function clickSource(): (link: ClickedLink, time: number) => Click {
  const referrer = zipf([null, ...listOf(5000, (index) => `https://www.site${index}.example.com`)]);
  const country = zipf(listOf(200, (index) => letter(index / 26) + letter(index)));
  const browser = zipf(listOf(30, (index) => `Browser ${index}`));
  const os = zipf(listOf(8, (index) => `System ${index}`));
  const device = zipf(DEVICES);
  const userAgent = zipf(listOf(1000, (index) => visitorHeaders(index)['User-Agent'] ?? null));
  const urls = listOf(1000, destination);
  const draw = draws(1);
  const hex = (value: number) => (value >>> 0).toString(16).padStart(8, '0');
  let sequence = 0;
  return ({ id, code, owner }, time) => ({
    source: '/shortwire/read/0192f7a4-5c1e-7b3a-9d2f-6e8a1c4b7d90',
    sequence: ++sequence,
    time: Math.floor(time),
    linkId: id,
    domain: '',
    code,
    owner,
    url: urls[Number(id) % urls.length] as string,
    referrer: referrer(),
    userAgent: userAgent(),
    browser: browser(),
    os: os(),
    device: device(),
    country: country(),
    bot: sequence % 20 === 0,
    visitor: hex(draw() * 2 ** 32) + hex(sequence),
  });
}

export async function inBatches(count: number, make: (index: number) => Click, take: (clicks: Click[]) => unknown) {
  for (let start = 0; start < count; start += 20_000) {
    await take(listOf(Math.min(20_000, count - start), (index) => make(start + index)));
  }
}
