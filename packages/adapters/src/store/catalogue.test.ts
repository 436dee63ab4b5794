import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@shortwire/infra/testing';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { deleted, describeStores, edited, newLink, purged, save, times } from './testing/stores.ts';

const ids = (links) => links.map(({ id }) => id);

async function listAll({ catalogue }, query, betweenPages = async () => {}) {
  const links = [];
  for (;;) {
    const page = await catalogue.list({ ...query, after: links.at(-1) });
    expect(page.length).toBeLessThanOrEqual(query.limit);
    links.push(...page);
    if (page.length < query.limit) return links;
    await betweenPages();
  }
}

describeStores('the catalogue', (nodes, kind) => {
  const SAMPLES = {
    plain: { url: 'https://docs.example.org/Getting-Started?ref=News_letter', title: 'Große Straße', tags: ['To Do'] },
    encoded: { url: new URL('https://пример.рф/статья/café au lait').href, title: 'ΟΔΥΣΣΕΥΣ İstanbul' },
    unspaced: { title: '東京都の天気 ภาษาไทย 🚀 한국어 𠮷野家', code: 'été/हिन्दी', tags: ['a.b*'] },
    long: { title: `${'w'.repeat(50)}a ${'𐐨'.repeat(30)}` },
  };
  const samples = Object.entries(SAMPLES).map(([name, fields]) => ({
    name,
    link: newLink({ ...fields, owner: 'sam' }),
  }));
  const secrets = times(2, (n) =>
    newLink({ url: `https://zzsecret${n}.example/`, title: `0secret${n}`, tags: [`secret${n}`] }),
  );

  // Enough for two blocks and some batches, in no order of time, and with many links of one time.
  const WORDS = ['red', 'redwood', 'green', 'grey', 'blue'];
  const model = times(18_000, (n) =>
    newLink({
      createdAt: n % 3 ? 1_700_000_000_000 + ((n * 7919) % 5000) : -1000,
      owner: n % 50 ? 'bob' : 'bobby',
      domain: n % 7 ? '' : 'go.example',
      title: `${WORDS[n % 5]} ${WORDS[(n % 11) % 5]} item${n % 997}`,
      tags: n % 13 ? [] : [`t${n % 2}`, 't'],
    }),
  );

  async function sizeOf(table) {
    if (kind === 'MongoDB') return nodes.place.connect().db.collection(table).countDocuments();
    const db = new Database(join(nodes.place.dir, 'links.db'));
    const size = db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
    db.close();
    return size;
  }

  async function everythingStored() {
    if (kind === 'SQLite')
      return readdirSync(nodes.place.dir)
        .map((file) => readFileSync(join(nodes.place.dir, file), 'latin1'))
        .join();
    const collections = await nodes.place.connect().db.collections();
    return JSON.stringify(await Promise.all(collections.map((collection) => collection.find().toArray())));
  }

  beforeAll(async () => {
    await save(nodes.store, secrets[0], ...samples.map(({ link }) => link));
    for (let from = 0; from < model.length; from += 1000) {
      await save(from % 2000 ? nodes.store : nodes.other, ...model.slice(from, from + 1000));
      if (from !== 3000) continue;
      for (let n = 0; n < 3000; n += 7)
        model[n] = n % 2 ? deleted(model[n]) : edited(model[n], { title: 'blue', tags: ['t0'] });
      await save(nodes.store, ...model.filter(({ version }) => version > 1));
    }
    await eventually(async () => {
      await save(nodes.store, ...times(100, () => newLink()));
      return (await sizeOf('search_blocks')) >= 2;
    });
    await save(
      nodes.store,
      secrets[1],
      ...samples.map(({ link }) => newLink({ ...link, id: `9${link.id}00000`, domain: 'b.example' })),
    );
  });

  test.each([
    ['gett START', ['plain']],
    ['letter docs.exa', ['plain']],
    ['grosse STRASSE', ['plain']],
    ['to do', ['plain']],
    ['https://docs.example.org/Getting-Started', ['plain']],
    ['tarted', []],
    ['docs 東京', []],
    ['ПРИМ стат', ['encoded']],
    ['xn--e1afmkfd', ['encoded']],
    ['cafe lait', ['encoded']],
    ['caf%C3%A9', ['encoded']],
    ['οδυσ istan', ['encoded']],
    ['京都', ['unspaced']],
    ['気', ['unspaced']],
    ['東都', []],
    ['ไทย 🚀 한국 𠮷野', ['unspaced']],
    ['ete\u0301 हिन्', ['unspaced']],
    [`${'w'.repeat(50)}a ${'𐐀'.repeat(20)}`, ['long']],
    [`${'w'.repeat(50)}b`, []],
    ['.* %', []],
    [' ', ['long', 'unspaced', 'encoded', 'plain']],
  ])('finds by %j, in a block and in a batch', async (text, names) => {
    for (const domain of ['', 'b.example']) {
      const found = await nodes.other.catalogue.list({ owner: 'sam', domain, text, limit: 10 });
      expect(found.map(({ code }) => samples.find(({ link }) => link.code === code).name)).toEqual(names);
    }
  });

  test.each([
    ['To Do', 2],
    ['a.b*', 2],
    ['to do', 0],
    ['To_Do', 0],
    ['To', 0],
    ['\0\ud800(', 0],
  ])('takes the tag %j whole', async (tag, count) => {
    expect(await nodes.other.catalogue.list({ tag, limit: 10 })).toHaveLength(count);
  });

  test('pages any query as a filter and a sort would', async () => {
    const newestFirst = model.filter((link) => !link.deleted).sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);
    const maybe = (...values) => fc.constantFrom(undefined, ...values);
    const query = fc.record({
      owner: fc.constantFrom('bob', 'bobby'),
      domain: maybe('', 'go.example'),
      tag: maybe(undefined, 't', 't0'),
      words: fc.subarray(['re', 'redw', 'gre', 'blue', 'item1', 'item99', 'nothing'], { maxLength: 3 }),
      limit: fc.constantFrom(1, 20, 300),
      from: fc.option(fc.nat(newestFirst.length - 1)),
    });
    const property = fc.asyncProperty(query, async ({ words, from, ...query }) => {
      const expected = newestFirst
        .slice((from ?? -1) + 1)
        .filter((link) => link.owner === query.owner && link.domain === (query.domain ?? link.domain))
        .filter((link) => !query.tag || link.tags.includes(query.tag))
        .filter((link) => words.every((word) => ` ${link.title}`.includes(` ${word}`)));
      const found = await nodes.other.catalogue.list({ ...query, text: words.join(' '), after: newestFirst[from] });
      expect(ids(found)).toEqual(ids(expected.slice(0, query.limit)));
    });
    await fc.assert(property, { seed: 2, numRuns: 120 });
  });

  test.each([{ owner: 'bobby' }, { tag: 't1' }, { text: 'redwood item2' }])(
    'misses and repeats nothing in %j while links are added',
    async (query) => {
      const before = await listAll(nodes.other, { ...query, limit: 1000 });
      const add = () => save(nodes.store, newLink({ owner: 'bobby', tags: ['t1'], title: 'redwood item2' }));
      expect(before.length).toBeGreaterThan(300);
      expect(ids(await listAll(nodes.other, { ...query, limit: 97 }, add))).toEqual(ids(before));
    },
  );

  test('finds the same after it has dropped the entries of deleted links', async () => {
    const query = { owner: 'bob', text: 'grey', limit: 1000 };
    const before = await listAll(nodes.other, query);
    await save(nodes.store, ...before.slice(0, 2000).map(deleted));
    for (const _ of ['drops', 'has dropped'])
      expect(ids(await listAll(nodes.other, query))).toEqual(ids(before.slice(2000)));
  });

  test('joins the batches of links that were made one by one', async () => {
    const links = times(250, () => newLink({ title: 'crumb' }));
    for (const link of links) await save(nodes.store, link);
    await eventually(async () => {
      await save(nodes.store, ...times(500, () => newLink()));
      expect(await nodes.other.catalogue.list({ text: 'crumb', limit: 300 })).toEqual(links.toReversed());
      return (await sizeOf('search_batches')) < 100;
    });
  });

  test('shows a retaken code as the new link alone', async () => {
    const first = newLink({ title: 'retaken' });
    const second = newLink({ title: 'retaken', code: first.code, version: 3 });
    await save(nodes.store, first, deleted(first), second);
    expect(await nodes.other.catalogue.list({ text: 'retaken', limit: 5 })).toEqual([second]);
  });

  test('keeps no trace of a purged link, and every other', async () => {
    const others = await listAll(nodes.other, { text: '0', limit: 1000 });
    expect(await everythingStored()).toMatch(/zzsecret0/);
    await save(nodes.store, ...secrets.map(purged));
    expect(/secret\d/.test(await everythingStored())).toBe(false);
    expect(await listAll(nodes.other, { text: '0', limit: 1000 })).toEqual(
      others.filter(({ title }) => !title?.includes('secret')),
    );
    expect(await nodes.other.catalogue.list({ text: '東京', limit: 5 })).toHaveLength(2);
  });

  test('sums the imported clicks of links that are not deleted', async () => {
    const { catalogue } = nodes.other;
    expect(await catalogue.imported(undefined, 5)).toEqual({ clicks: 0, top: [] });
    const [a, b, c, d] = [10, 30, 20, 400].map((importedClicks, n) =>
      newLink({ importedClicks, owner: n === 2 ? 'eve' : 'ann' }),
    );
    await save(nodes.store, a, b, c, d);
    await save(nodes.store, edited(a), deleted(d));
    expect(await catalogue.imported(undefined, 2)).toEqual({ clicks: 60, top: [b, c] });
    expect(await catalogue.imported('ann', 5)).toEqual({ clicks: 40, top: [b, edited(a)] });
    expect(await catalogue.imported('eve', 0)).toEqual({ clicks: 20, top: [] });
  });
});
