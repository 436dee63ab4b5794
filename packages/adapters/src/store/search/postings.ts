/** A set of places in a block, one bit each. */
export type Places = Uint8Array;

const BITMAP = '*';
/** A gap is one character from `0` up, so it is never a space, a line end or the bitmap's mark. */
const GAP_ZERO = 48;

export const noPlaces = (size: number): Places => new Uint8Array(Math.ceil(size / 8));

function mark(places: Places, place: number): void {
  places[place >> 3] = (places[place >> 3] ?? 0) | (1 << (place & 7));
}

export function listPlaces(places: Places): number[] {
  const listed = [];
  for (let index = 0; index < places.length; index++) {
    for (let bits = places[index] ?? 0; bits !== 0; bits &= bits - 1)
      listed.push(index * 8 + 31 - Math.clz32(bits & -bits));
  }
  return listed;
}

/** Keeps in `places` those that `others` has too, and says how many are left. */
export function narrow(places: Places, others: Places): number {
  let left = 0;
  for (let index = 0; index < places.length; index++) {
    places[index] = (places[index] ?? 0) & (others[index] ?? 0);
    for (let bits = places[index] ?? 0; bits !== 0; bits &= bits - 1) left++;
  }
  return left;
}

/** Writes a term's rising places in a block of `size`: as gaps, or as a bitmap where that is shorter. */
export function encodePostings(listed: readonly number[], size: number): string {
  if (listed.length > size / 6) {
    const places = noPlaces(size);
    for (const place of listed) mark(places, place);
    return BITMAP + Buffer.from(places).toString('base64');
  }
  let gaps = '';
  let last = 0;
  for (const place of listed) {
    gaps += String.fromCharCode(GAP_ZERO + place - last);
    last = place;
  }
  return gaps;
}

export function decodePostings(postings: string): number[] {
  if (postings.startsWith(BITMAP)) return listPlaces(Buffer.from(postings.slice(1), 'base64'));
  const listed = [];
  for (let index = 0, place = 0; index < postings.length; index++) {
    place += postings.charCodeAt(index) - GAP_ZERO;
    listed.push(place);
  }
  return listed;
}

export function markPostings(places: Places, postings: string): void {
  if (postings.startsWith(BITMAP)) {
    const bitmap = Buffer.from(postings.slice(1), 'base64');
    for (let index = 0; index < bitmap.length; index++) places[index] = (places[index] ?? 0) | (bitmap[index] ?? 0);
  } else for (const place of decodePostings(postings)) mark(places, place);
}
