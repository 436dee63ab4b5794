import fc from 'fast-check';
import { parseTarget } from './request-target.ts';

const seeded = { seed: 7, numRuns: 2000 };
const word = fc.string({ unit: fc.constantFrom(...'aZ09-_éЖ日𠀀'), minLength: 1, maxLength: 12 });
const code = fc
  .tuple(word, fc.array(fc.tuple(fc.constantFrom('.', '/'), word), { maxLength: 3 }))
  .map((parts) => parts.flat(2).join(''));
const bytes = fc.uint8Array({ maxLength: 60 }).map((array) => Buffer.from(array).toString('latin1'));
const marks = fc.string({ unit: fc.constantFrom(...'%2Fa/.?+)#\xe9'), maxLength: 30 });

test('every spelling of a code, with any punctuation and query after it, reads as that code', () => {
  const spelling = fc.constantFrom(
    encodeURI,
    encodeURIComponent,
    (text) => encodeURI(text.normalize('NFD')),
    (text) => Buffer.from(text).toString('latin1'),
  );
  const stuck = fc.string({ unit: fc.constantFrom(...'/.,)'), maxLength: 4 });
  const property = fc.property(
    code,
    spelling,
    fc.boolean(),
    stuck,
    fc.webQueryParameters(),
    (code, spell, preview, stuck, query) => {
      expect(parseTarget(`/s/${spell(code)}${preview ? '+' : ''}${stuck}?${query}`, '/s/')).toEqual({
        code,
        preview,
        query,
      });
    },
  );
  fc.assert(property, seeded);
});

test('any bytes give a code that could exist, or nothing', () => {
  const property = fc.property(fc.oneof(bytes, marks), (target) => {
    expect(parseTarget(`/${target}`, '/')?.code ?? 'none').toMatch(/^[\p{L}\p{M}\p{N}_./-]{1,64}$/u);
  });
  fc.assert(property, seeded);
});
