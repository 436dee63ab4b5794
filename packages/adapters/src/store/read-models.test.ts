import { join } from 'node:path';
import { linkKey } from '@shortwire/core';
import Database from 'better-sqlite3';
import { deleted, describeStores, edited, eventOf, newLink, purged, save, times } from './testing/stores.ts';

async function lines(check) {
  const said = [];
  await check((line) => said.push(line));
  return said.sort();
}

describeStores('the read models', (nodes, kind) => {
  const catalogue = (mend) => lines((differs) => nodes.other.readModels.checkCatalogue(differs, mend));
  const search = () => lines(nodes.other.readModels.checkSearch);
  const listed = (query) => nodes.store.catalogue.list({ limit: 2000, ...query });

  async function damage(sql, onMongo) {
    if (kind === 'MongoDB') return onMongo(nodes.place.connect().db);
    new Database(join(nodes.place.dir, 'links.db')).exec(sql).close();
  }

  const named = (code, fields) => newLink({ code, title: 'named', ...fields });
  const [plain, changed, gone, erased, retaken] = ['plain', 'changed', 'gone', 'erased', 'retaken'].map((c) =>
    named(c),
  );
  const imported = named('imported', { importedClicks: 7 });
  const latest = [
    plain,
    edited(changed, { tags: ['new'] }),
    deleted(gone),
    purged(erased),
    named('retaken', { version: 3 }),
    imported,
  ];
  // Its history is longer than a page of the walk.
  const busy = times(1200, (n) => ({ ...plain, id: '999999', code: 'busy', title: null, version: n + 1 }));

  beforeAll(async () => {
    await save(nodes.store, plain, changed, gone, erased, retaken, purged(retaken), imported);
    await save(nodes.store, ...latest, ...busy);
  });

  test('are found right, and rebuilt, while links are made, changed and purged', async () => {
    let writing = true;
    const writer = (async () => {
      while (writing) {
        const links = times(3, () => newLink({ owner: 'writer', title: 'fleeting' }));
        await save(nodes.store, ...links);
        await save(nodes.store, deleted(links[0]), edited(links[1], { title: 'lasting' }), purged(links[2]));
        expect(await listed({ text: 'named' })).toHaveLength(4);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    })();
    const found = [await catalogue(false), await search(), await catalogue(true)];
    await nodes.other.readModels.rebuildSearch();
    found.push(await search());
    writing = false;
    await writer;
    expect(found.flat()).toEqual([]);
    expect(await listed({ text: 'lasting' })).toEqual(await listed({ owner: 'writer' }));
  });

  test('name each wrong row, and mend it only when asked', async () => {
    await damage(
      `UPDATE links SET link = replace(link, 'example.com', 'evil.example') WHERE key = '/changed';
       UPDATE links SET owner = 'eve' WHERE key = '/plain';
       UPDATE links SET link = '{' WHERE key = '/gone';
       INSERT INTO links SELECT 1e9, '/stray', owner, rank, 0, link FROM links WHERE key = '/plain';
       DELETE FROM links WHERE key = '/busy';
       UPDATE imported_clicks SET clicks = 9`,
      async (db) => {
        const links = db.collection('links');
        await links.updateOne(
          { _id: '/changed' },
          { $set: { link: JSON.stringify({ ...latest[1], url: 'https://evil.example/' }) } },
        );
        await links.updateOne({ _id: '/plain' }, { $set: { owner: 'eve' } });
        await links.updateOne({ _id: '/gone' }, { $set: { link: '{' } });
        await links.insertOne({ ...(await links.findOne({ _id: '/plain' })), _id: '/stray' });
        await links.deleteOne({ _id: '/busy' });
        await db.collection('imported_clicks').updateOne({}, { $set: { clicks: 9 } });
      },
    );
    const { position } = await nodes.store.changes.head();
    const expected = [
      '/busy is missing',
      '/changed is not as version 2 left it',
      '/gone is not as version 2 left it',
      '/plain is listed in the wrong place',
      '/stray has no events',
      'the imported clicks of ann are off by 2',
    ];
    expect(await catalogue(false)).toEqual(expected);
    expect(await catalogue(true)).toEqual(expected);
    expect(await catalogue(false)).toEqual([]);
    expect(await nodes.store.events.current([...latest.map(linkKey), '/stray'])).toEqual([...latest, undefined]);
    const announced = await nodes.store.changes.after(position, 10);
    expect(announced.map(({ key }) => key).sort()).toEqual(['/changed', '/gone', '/stray']);
  });

  test('come back from the events alone', async () => {
    const before = await listed();
    const tables = ['links', 'imported_clicks', 'search_batches', 'search_blocks', 'search_pages'];
    await damage(tables.map((table) => `DELETE FROM ${table}`).join(';'), (db) =>
      Promise.all(tables.map((table) => db.collection(table).drop())),
    );
    const missing = await catalogue(false);
    expect(missing).toEqual([...new Set(missing)]);
    expect(missing).toEqual(expect.arrayContaining(latest.map((link) => `${linkKey(link)} is missing`)));
    await catalogue(true);
    expect(await listed()).toEqual(before);
    expect(await nodes.store.events.history('/changed', 0, 5)).toEqual([changed, latest[1]].map(eventOf));
    expect(await nodes.store.catalogue.imported('ann', 1)).toEqual({ clicks: 7, top: [imported] });

    expect(await search()).toHaveLength(before.length);
    expect(await nodes.other.readModels.rebuildSearch()).toBe(before.length);
    expect(await search()).toEqual([]);
    expect(await listed({ tag: 'new' })).toEqual([latest[1]]);
  });

  test('name a link that has lost one word', async () => {
    await damage(`UPDATE search_pages SET page = replace(page, '#new;', '#nex;')`, (db) =>
      db
        .collection('search_pages')
        .updateMany({}, [{ $set: { page: { $replaceAll: { input: '$page', find: '#new;', replacement: '#nex;' } } } }]),
    );
    expect(await search()).toEqual(['/changed is not found by all its words']);
  });
});

describeStores('opening the store', (nodes, kind) => {
  test('fails until a restore has ended', async () => {
    const numbering = { installation: { epoch: 5, codeKey: 'a', visitorKey: 'b' }, blocks: 7, sequence: 9 };
    const open = async () => nodes.place.open().archive.numbering();
    await nodes.store.archive.beginRestore(numbering);
    await expect(open()).rejects.toThrow(/restore into .* has not finished/);
    await nodes.store.archive.endRestore();
    expect(await open()).toEqual(numbering);
  });

  test('fails on a later format', async () => {
    if (kind === 'SQLite') new Database(join(nodes.place.dir, 'links.db')).exec('PRAGMA user_version = 2').close();
    else
      await nodes.place
        .connect()
        .db.collection('formats')
        .updateOne({ _id: 'links' }, { $set: { format: 2 } });
    await expect((async () => nodes.place.open().changes.head())()).rejects.toThrow(/ormat 2.* from a later Shortwire/);
  });
});
