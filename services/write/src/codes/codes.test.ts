import fc from 'fast-check';
import { base62 } from './base62.ts';
import { permute } from './feistel.ts';

const key = 'ab'.repeat(32);
const SPACE = 62 ** 7;
const run = (first, length) => Array.from({ length }, (_, offset) => first + offset);

test.each([
  [0, '0'],
  [10_000, '2Bi'],
  [2 ** 31 - 1, '2lkCB1'],
  [2n ** 63n - 1n, 'aZl8N0y58M7'],
])('%s is %s in base 62', (value, digits) => expect(base62(value)).toBe(digits));

test('different ids get different codes inside 62^7, however they are grouped', () => {
  const property = fc.property(fc.integer({ min: 0, max: SPACE - 500 }), (first) => {
    const codes = permute(key, run(first, 500));
    expect(new Set(codes).size).toBe(500);
    expect(codes.every((code) => Number.isInteger(code) && code >= 0 && code < SPACE)).toBe(true);
    expect(permute(key, [first + 7])).toEqual([codes[7]]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('each character of a code is spread evenly, and says nothing of the next code', () => {
  const codes = permute(key, run(0, 62_000)).map((code) => base62(code, 7));
  for (let place = 0; place < 7; place++) {
    const counts = new Map();
    for (const code of codes) counts.set(code[place], (counts.get(code[place]) ?? 0) + 1);
    const repeats = codes.filter((code, index) => code[place] === codes[index + 1]?.[place]).length;
    for (const count of [...counts.values(), repeats]) expect(Math.abs(count - 1000)).toBeLessThan(150);
  }
});

test('another key gives other codes', () => {
  const codes = new Set(permute(key, run(0, 1000)));
  expect(permute('cd'.repeat(32), run(0, 1000)).filter((code) => codes.has(code))).toEqual([]);
});
