import fc from 'fast-check';
import { parseAlias } from './alias.ts';
import { shortUrl } from './link.ts';

test.each([
  '',
  'a'.repeat(65),
  '.a',
  'a/',
  'a//b',
  'a/../b',
  'a+',
  'a?b',
  'a%20',
  '😀',
  'a\u3164',
  '\u0301a',
  'favicon.ico',
])('%j is no alias', (alias) =>
  expect(() => parseAlias(alias)).toThrow(expect.objectContaining({ code: 'invalid_alias' })),
);

test("an alias comes back from a browser's reading of its short URL", () => {
  const word = fc.array(fc.constantFrom(...'aZ9_-éßЖ短ع٣', 'e\u0301', 'कि', '𝓪'), { minLength: 1, maxLength: 6 });
  const property = fc.property(
    fc.array(word, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('.', '/'),
    (words, by) => {
      const typed = words.map((letters) => letters.join('')).join(by);
      const { pathname } = new URL(shortUrl({ domain: '', code: parseAlias(typed) }, 'https://sho.rt'));
      expect(decodeURIComponent(pathname)).toBe(`/${typed.normalize('NFC')}`);
    },
  );
  fc.assert(property, { seed: 1 });
});
