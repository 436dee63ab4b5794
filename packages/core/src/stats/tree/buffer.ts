import { jsonCodec } from '../rows/codec.ts';
import type { Draft } from '../rows/draft.ts';
import type { Hit } from '../rows/hit.ts';
import { decodeHits, encodeChunk, encodeHits, type HitFilter } from '../rows/hit-chunk.ts';
import { scatterText } from '../scatter.ts';
import type { HitBuffer } from './layout.ts';

/** A query reads whole buffers, so this bounds its cost. A larger one makes for fewer writes. */
const MOST_CHUNKS = 40;

const gaugeCodec = jsonCodec<Record<string, [hits: number, chunks: number]>>(() => ({}));

/** Adds hits to a buffer. If that fills it, it is emptied instead, and all that it would hold is returned. */
export async function offer(draft: Draft, buffer: HitBuffer, size: number, hits: Hit[]): Promise<Hit[] | undefined> {
  const { key, until } = buffer;
  const gauge = await draft.edit(buffer.gauge, gaugeCodec);
  let [held, chunks] = gauge[key] ?? [0, 0];
  // Sizes vary by key, or siblings that fill evenly would all overflow in one transaction.
  const capacity = size * (0.75 + scatterText(key) / 2 ** 33);
  const full = hits.length >= size / 2 || held + hits.length >= capacity;
  let adding = hits;
  if (held > 0 && (full || chunks >= MOST_CHUNKS)) {
    const waiting: Hit[] = [];
    for (const { data } of await draft.read({ key })) decodeHits(data, waiting);
    draft.changes.clear.push(key);
    adding = waiting.concat(hits);
    held = chunks = 0;
  }
  if (full) {
    delete gauge[key];
    return adding;
  }
  for (const data of encodeHits(adding)) draft.changes.put.push({ key, part: chunks++, data, until });
  gauge[key] = [held + adding.length, chunks];
}

/** Takes some hits out of a buffer. Its gauge stays, so it will overflow a little early. */
export async function withdraw(draft: Draft, key: string, wanted: HitFilter): Promise<Hit[]> {
  const taken: Hit[] = [];
  for (const row of await draft.read({ key })) {
    const before = taken.length;
    if (decodeHits(row.data, taken, wanted).length === before) continue;
    const rest = decodeHits(row.data, [], (link, owner, quarter) => !wanted(link, owner, quarter));
    draft.replace(row, row.data, rest.length > 0 ? encodeChunk(rest) : undefined);
  }
  return taken;
}
