import { read } from './testing/read.ts';

const [a, b] = ['https://example.com/a', 'https://example.com/b'];
const problem = (pattern) => expect.stringMatching(pattern);
const dates = async (cells, flags = {}) =>
  (await read(`url;created\n${cells.map((cell) => `${a};${cell}`).join('\n')}`, flags)).map(
    (link) => link.createdAt ?? link,
  );

test.each([
  '2024-03-31 14:05:00',
  '2024-03-31T19:50:00+0545',
  '2024-03-31T10:35-03:30',
  '2024-03-31 14:05:00 +0000 UTC',
  '2024/03/31 14:05',
  '31/03/2024 14:05',
  '3/31/24 2:05 PM',
  '31.03.2024 14:05',
  '31.3.2024 14.05.00',
  '31-Mar-24 14:05',
  'Sun Mar 31 2024 16:05:00 GMT+0200 (Central European Summer Time)',
  'March 31st, 2024 at 2:05 pm',
  'Sun, 31 Mar 2024 14:05:00 GMT',
  '45382,5868055556',
  '1711893900',
  '1711893900000',
])('reads the date %s', async (cell) => expect(await dates([cell])).toEqual(['2024-03-31T14:05:00.000Z']));

test('never guesses the order of day and month', async () => {
  const ambiguous = problem(/^2: In created, "03\/04\/2024" can be read two ways.*--date-order/);
  expect(await dates(['03/04/2024'])).toEqual([ambiguous]);
  expect(await dates(['03/04/2024'], { dateOrder: 'mdy', tz: 'Asia/Tokyo' })).toEqual(['2024-03-03T15:00:00.000Z']);
  expect((await dates([...Array(3000).fill('03/04/2024'), '25/04/2024']))[0]).toBe('2024-04-03T00:00:00.000Z');
  expect((await dates(['03/04/2024', '25/04/2024', '04/25/2024']))[0]).toEqual(ambiguous);
  expect(await dates(['2024-02-30', '2024', '2024-03-31 14:05 CEST'])).toEqual(Array(3).fill(problem(/not a date/)));
});

test.each(['1234', '1,234', '1.234', '1\u00a0234', '1234.0', '1.234,00', '1.234E+3'])(
  'reads the count %s',
  async (cell) => expect(await read(`url;clicks\n${a};${cell}`)).toEqual([{ url: a, importedClicks: 1234 }]),
);

test.each([
  ['a column of URLs by any name', `Title,Landing page\nA,${a}`, [{ url: a, title: 'A' }]],
  ['URLs in a column that often has codes', `Address,Title\n${a},A`, [{ url: a, title: 'A' }]],
  ['a list with a title', `My links\n\n${a}\n# later\n${b}`, [{ url: a }, { url: b }]],
  ['a list with a header', `URL\n${a},1\n"${b},2"`, [{ url: `${a},1` }, { url: `${b},2` }]],
  ['a list with an empty column', `${a};\n${b};`, [{ url: a }, { url: b }]],
  ['a list that begins with a bad line', `example.com/x\n${a}`, [{ url: 'example.com/x' }, { url: a }]],
  [
    'a code that a spreadsheet took for a number',
    `code,short url,url\n7,https://s.example/007,${a}`,
    [{ url: a, alias: '007', domain: 's.example' }],
  ],
  [
    'a code that a spreadsheet spoilt, with no short URL to mend it by',
    `keyword,url\n1.00E+05,${a}\n#NAME?,${a}\n1E5,${b}`,
    [problem(/^2: A spreadsheet/), problem(/^3: A spreadsheet/), { url: b, alias: '1E5' }],
  ],
  [
    'rows that a spreadsheet kept in one cell',
    `url,title\n"${a},""x, y"""\n"${b}?ids=1,2"\n${b},z`,
    [{ url: a, title: 'x, y' }, { url: `${b}?ids=1,2` }, { url: b, title: 'z' }],
  ],
  ['a header that a spreadsheet kept in one cell', `"url,""title"""\n"${a},""x"""`, [{ url: a, title: 'x' }]],
  [
    'the YOURLS table with no header',
    `"blog","${a}","Our blog","2020-01-02 03:04:05","192.0.2.1","7"`,
    [{ url: a, alias: 'blog', title: 'Our blog', createdAt: '2020-01-02T03:04:05.000Z', importedClicks: 7 }],
  ],
  [
    "the YOURLS table as phpMyAdmin's JSON",
    `[\n{"type":"header"},\n{"type":"database"},\n{"type":"table","data":\n[\n{"keyword":"a","url":"${a}"},\n{"keyword":"b","url":"${b}"}\n]\n}\n]\n`,
    [
      { url: a, alias: 'a' },
      { url: b, alias: 'b' },
    ],
  ],
  [
    'codes that were guarded from a spreadsheet',
    `code,url\n'007,${a}\n="008",${b}`,
    [
      { url: a, alias: '007' },
      { url: b, alias: '008' },
    ],
  ],
  [
    'rows that a spreadsheet padded with semicolons',
    `url,title;;\r\n${a},x; y;\r\n${b},z;;\r\n"${b},""x, y""";;\r\n`,
    [
      { url: a, title: 'x; y' },
      { url: b, title: 'z' },
      { url: b, title: 'x, y' },
    ],
  ],
  [
    'the pages of an API in one list',
    JSON.stringify([a, b].map((target) => ({ total: 2, data: [{ target, items: [1] }] }))),
    [{ url: a }, { url: b }],
  ],
  ['a stray quote', `url,title\n${a},5" disk`, [{ url: a, title: '5" disk' }]],
  ['an unquoted comma', `url,title\n${a},x, y\n${b},z`, [problem(/^2: It has 3 cells/), { url: b, title: 'z' }]],
  ['a quote that is never closed', `url,title\n${a},x\n${b},"y`, [{ url: a, title: 'x' }, problem(/^3: A quote/)]],
  ['a quote that swallows a row', `url,title\n${a},"x\n${b},y"\n`, [problem(/^2: A quote/)]],
  ['a huge row', `url,title\n${a},x\n${b},${'y'.repeat(3e6)}`, [{ url: a, title: 'x' }, problem(/^3: .*2 MiB/)]],
  ['broken JSON Lines', `{"url":"${a}"\noops\n{"url":"${b}"}`, [problem(/^1: .*not valid JSON/), { url: b }]],
  ['JSON that is cut off', `{"links":[{"url":"${a}"},\n{"url":"${b}`, [{ url: a }, problem(/^2: .*cut off/)]],
  [
    "a password's hash",
    `url,password\n${a},$2b$10$abc\n${b},FALSE`,
    [{ url: a, disabled: true, password: true }, { url: b }],
  ],
])('%s', async (_, content, expected) => expect(await read(content)).toEqual(expected));

test('names the flag that settles an encoding or a column', async () => {
  const western = Buffer.from(`url,title\n${a},café`, 'latin1');
  expect(await read(western)).toEqual([problem(/^2: .*--encoding windows-1252/)]);
  expect(await read(western, { encoding: 'windows-1252' })).toEqual([{ url: a, title: 'café' }]);
  const twoColumns = `Old,New\n${a},${b}`;
  await expect(read(twoColumns)).rejects.toThrow('--column url=NAME');
  expect(await read(twoColumns, { column: ['url=new'] })).toEqual([{ url: b }]);
  await expect(read(`Link,Goes to\n${a},${b}`)).rejects.toThrow('--column url=NAME');
  await expect(read(`abc,${a}`)).rejects.toThrow('no header');
  await expect(read('PK\x03\x04\x14\0\0\0\b\0\0\0')).rejects.toThrow('as CSV');
});
