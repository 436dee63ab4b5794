import fc from 'fast-check';
import { readUtm, UTM_NAMES, withUtm } from './utm.ts';

const url = fc.webUrl({ withQueryParameters: true, withFragments: true });
const name = fc.constantFrom(...UTM_NAMES);
const value = fc.string({ unit: 'grapheme', minLength: 1 });

test('a field that is set reads back, and taking it out leaves the URL byte for byte', () => {
  const property = fc.property(url, name, value, (url, name, value) => {
    fc.pre(!/\?(#|$)/.test(url));
    const tagged = withUtm(url, { [name]: value });
    expect(new URL(tagged).searchParams.get(`utm_${name}`)).toBe(value);
    expect(readUtm(tagged, name)).toBe(value);
    expect(withUtm(tagged, { [name]: '' })).toBe(url);
  });
  fc.assert(property, { seed: 1 });
});

test('a field that is in the URL is replaced, and the others stay as they are spelled', () => {
  expect(withUtm('https://example.com/?utm_source=a&utm_term=b+c#d', { source: 'x', term: 'b c' })).toBe(
    'https://example.com/?utm_term=b+c&utm_source=x#d',
  );
});
