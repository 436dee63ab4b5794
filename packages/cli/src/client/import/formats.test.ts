import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { read, sample } from './testing/read.ts';

const sale = { title: 'Spring sale, all shops', createdAt: '2023-03-14T09:30:00.000Z', domain: 'bit.ly' };
const docs = { url: 'https://example.com/docs', alias: 'Ab3dE', title: 'Read the docs', tags: ['docs', 'team'] };

const FORMATS = {
  'bitly.csv': [
    { ...sale, url: 'https://example.com/sale?ids=1,2&a=b', alias: '3aBcDeF', importedClicks: 12_500 },
    { ...sale, alias: 'spring-sale' },
    { alias: '4gHiJkL', importedClicks: 7 },
    { alias: '5mNoPqR', disabled: true },
  ],
  'bitly.json': [
    { alias: '3aBcDeF', tags: ['sale', 'print, outdoor'], createdAt: '2020-10-26T17:20:40.000Z' },
    { alias: 'spring', domain: 'go.example.org', url: 'https://example.com/sale' },
    { alias: 'spring-sale', domain: 'bit.ly' },
    { alias: '4gHiJkL', title: 'Opening hours' },
  ],
  'yourls.csv': [
    { alias: 'blog', title: 'The "new" blog', createdAt: '2019-07-21T14:05:09.000Z', importedClicks: 1834 },
    { alias: '2x', url: 'https://example.com/a%20b' },
  ],
  'yourls-api.json': [
    { alias: 'blog', domain: 'go.example.org', createdAt: '2019-07-21T14:05:09.000Z', importedClicks: 1834 },
    { alias: '2x', url: 'https://example.com/a%20b' },
  ],
  'yourls-plugin.csv': [{ alias: 'blog', url: 'https://example.com/blog', importedClicks: 1834 }, { alias: '2x' }],
  'shlink.csv': [
    { ...docs, createdAt: '2022-05-17T08:11:12.000Z', importedClicks: 4200 },
    { alias: 'docs/api', domain: 'go.example.org', tags: ['red, green'] },
  ],
  'shlink-import.csv': [docs, { alias: 'api', domain: 'go.example.org' }],
  'kutt.json': [
    { alias: 'menu', title: 'Lunch menu', expiresAt: '2040-01-01T00:00:00.000Z', importedClicks: 3100 },
    { alias: 'payroll', disabled: true, password: true },
    { alias: 'prize', domain: 'go.example.org', disabled: true },
  ],
  'dub.csv': [
    { alias: 'launch', domain: 'dub.sh', tags: ['launch', 'social'], importedClicks: 98_765 },
    { alias: 'café', createdAt: '2024-09-01T06:07:08.000Z' },
  ],
  'list.txt': ['one', 'map?at=52.5,13.4', 'a;b=c'].map((path) => ({ url: `https://example.com/${path}` })),
};

const saving = fc.record({
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  encode: fc.constantFrom(
    (text) => text,
    (text) => `\ufeff${text}`,
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  ),
  ending: fc.constantFrom('', '\n', '\n\n  \n'),
  delimiter: fc.constantFrom(',', ';', '\t'),
  quoted: fc.boolean(),
  respell: fc.constantFrom(
    (name) => name,
    (name) => name.toUpperCase(),
    (name) => ` ${name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')} `,
  ),
  above: fc.constantFrom([], [['Links'], []], [['sep=;']], [['Source', 'https://example.com/export'], ['# 2024']]),
  reversed: fc.boolean(),
  emptyRow: fc.constantFrom([], [[]], [['', '', '']]),
  indent: fc.constantFrom(0, 1, 4),
});

function resave(name, { newline, encode, ending, delimiter, quoted, respell, above, reversed, emptyRow, indent }) {
  let text = sample(name);
  if (name.endsWith('.json')) text = JSON.stringify(JSON.parse(text), null, indent);
  if (name.endsWith('.csv')) {
    const [header, first, ...rest] = parse(text).map((row) => (reversed ? row.toReversed() : row));
    text = stringify([...above, header.map(respell), first, ...emptyRow, ...rest], { delimiter, quoted });
  }
  return encode((text.replace(/\n$/, '') + ending).replaceAll('\n', newline));
}

describe.each(Object.entries(FORMATS))('%s', (name, expected) => {
  test('is read', async () => expect(await read(sample(name))).toMatchObject(expected));

  test('is read the same however it is saved again', async () => {
    const clean = await read(sample(name));
    const readsTheSame = async (style) => expect(await read(resave(name, style))).toEqual(clean);
    await fc.assert(fc.asyncProperty(saving, readsTheSame), { seed: 1, numRuns: 40 });
  });
});

test('any text survives JSON that spans many chunks', async () => {
  const titles = fc.sample(fc.string({ unit: fc.constantFrom(...'a"\\{}[],:/é語😀'), minLength: 1, maxLength: 200 }), {
    seed: 1,
    numRuns: 8000,
  });
  const links = titles.map((title, at) => ({ url: `https://example.com/${at}`, title }));
  expect(await read(JSON.stringify({ links }))).toEqual(links);
  expect(await read(links.map((link) => JSON.stringify(link)).join('\n'))).toEqual(links);
});
