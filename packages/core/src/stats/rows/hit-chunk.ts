import { frame, unframe, viewOf } from './codec.ts';
import type { Hit } from './hit.ts';

/** Seven places in the chunk's list of names, the quarter and the bot bit, and the visitor. */
const HIT_BYTES = 7 * 2 + 4 + 6;
/** Even if every name differs, their places fit in 16 bits. */
const MOST_HITS = 9000;
const MOST_BYTES = 2 ** 20;

/** Packs hits into chunks of bounded size. */
export function encodeHits(hits: readonly Hit[]): Buffer[] {
  const chunk = hits.length <= MOST_HITS ? encodeChunk(hits) : undefined;
  if (chunk && (chunk.length <= MOST_BYTES || hits.length === 1)) return [chunk];
  const half = hits.length >> 1;
  return [...encodeHits(hits.slice(0, half)), ...encodeHits(hits.slice(half))];
}

export function encodeChunk(hits: readonly Hit[]): Buffer {
  const places = new Map<string, number>();
  const body = Buffer.allocUnsafe(hits.length * HIT_BYTES);
  const view = viewOf(body);
  function putName(at: number, name: string) {
    let place = places.get(name);
    if (place === undefined) {
      place = places.size;
      places.set(name, place);
    }
    view.setUint16(at, place);
  }
  let at = 0;
  for (const hit of hits) {
    putName(at, hit.link);
    putName(at + 2, hit.owner);
    putName(at + 4, hit.referrer);
    putName(at + 6, hit.country);
    putName(at + 8, hit.browser);
    putName(at + 10, hit.os);
    putName(at + 12, hit.device);
    view.setUint32(at + 14, hit.quarter * 2 + Number(hit.bot));
    view.setUint16(at + 18, hit.visitor / 2 ** 32);
    view.setUint32(at + 20, hit.visitor);
    at += HIT_BYTES;
  }
  return frame([...places.keys()], body);
}

export type HitFilter = (link: string, owner: string, quarter: number) => boolean;

/** Adds a chunk's hits, or those wanted, to `hits`. */
export function decodeHits(chunk: Buffer, hits: Hit[] = [], wanted?: HitFilter): Hit[] {
  const [names, body] = unframe<string[]>(chunk);
  const view = viewOf(body);
  const nameAt = (at: number) => names[view.getUint16(at)] as string;
  for (let at = 0; at < body.length; at += HIT_BYTES) {
    const link = nameAt(at);
    const owner = nameAt(at + 2);
    const timeAndBot = view.getUint32(at + 14);
    if (wanted && !wanted(link, owner, timeAndBot >> 1)) continue;
    hits.push({
      link,
      owner,
      referrer: nameAt(at + 4),
      country: nameAt(at + 6),
      browser: nameAt(at + 8),
      os: nameAt(at + 10),
      device: nameAt(at + 12),
      quarter: timeAndBot >> 1,
      bot: (timeAndBot & 1) === 1,
      visitor: view.getUint16(at + 18) * 2 ** 32 + view.getUint32(at + 20),
    });
  }
  return hits;
}

/** Counts hits without unpacking them. `counterOf` is asked once for each link, and may pass it over. */
export function countHits(chunk: Buffer, counterOf: (link: string) => ((quarter: number) => void) | undefined) {
  const [names, body] = unframe<string[]>(chunk);
  const view = viewOf(body);
  const counters = new Array<((quarter: number) => void) | null | undefined>(names.length);
  for (let at = 0; at < body.length; at += HIT_BYTES) {
    const place = view.getUint16(at);
    if (counters[place] === undefined) counters[place] = counterOf(names[place] as string) ?? null;
    counters[place]?.(view.getUint32(at + 14) >> 1);
  }
}
