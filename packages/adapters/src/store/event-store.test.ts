import { linkKey } from '@shortwire/core';
import fc from 'fast-check';
import { claimOn, deleted, describeStores, edited, eventOf, newLink, purged, save, times } from './testing/stores.ts';

const claiming = (link, id, fields) => ({ event: eventOf(link), claims: [claimOn(link, id, fields)] });

describeStores('the event store', (nodes) => {
  test('gives back every field, on another node', async () => {
    const link = newLink({
      domain: 'go.example',
      code: 'été/夏',
      title: 'a\0"b\n\ud800 $x',
      tags: ['$a.b'],
      rules: [{ weight: 1, url: 'https://example.com/b' }],
      passwordHash: 'hash',
      maxClicks: 3,
    });
    const event = { ...eventOf(link), traceparent: '00-ab' };
    const claim = claimOn(link, 'whole', { note: 'n', expiresAt: Date.now() + 600_000 });
    expect(await nodes.store.events.append([{ event, claims: [claim] }])).toEqual(['stored']);
    const { events } = nodes.other;
    const key = linkKey(link);
    expect(await events.current([key, '/none', key])).toEqual([link, undefined, link]);
    expect(await events.events([0, 1, 2].map((version) => ({ key, version })))).toEqual([undefined, event, undefined]);
    expect(await events.claims(['none', 'whole'])).toEqual([undefined, claim]);
  });

  test('answers empty requests', async () => {
    const { events } = nodes.store;
    const answers = await Promise.all([events.append([]), events.current([]), events.events([]), events.claims([])]);
    expect(answers).toEqual([[], [], [], []]);
  });

  test('pages a history in order, apart from codes that begin the same', async () => {
    const versions = [newLink({ code: 'h' })];
    for (let count = 0; count < 11; count++) versions.push(edited(versions.at(-1)));
    await save(nodes.store, ...versions, newLink({ code: 'h-' }), newLink({ code: 'h/1' }), newLink({ code: 'H' }));
    expect(await nodes.other.events.history('/h', 0, 100)).toEqual(versions.map(eventOf));
    expect(await nodes.other.events.history('/h', 8, 3)).toEqual(versions.slice(8, 11).map(eventOf));
    expect(await nodes.other.events.current(['/h'])).toEqual([versions.at(-1)]);
  });

  test('gives a version or a claim to one of many racers', async () => {
    const race = async (make) => {
      const commits = times(30, make);
      const results = await Promise.all(commits.map((c, n) => (n % 2 ? nodes.store : nodes.other).events.append([c])));
      expect(results.flat().filter((result) => result === 'stored')).toHaveLength(1);
      return commits[results.flat().indexOf('stored')].event.link;
    };
    const first = await race(() => ({ event: eventOf(newLink({ code: 'raced' })) }));
    const second = await race((n) => ({ event: eventOf(edited(first, { title: `t${n}` })) }));
    expect(await nodes.store.events.history('/raced', 0, 10)).toEqual([first, second].map(eventOf));
    const claimant = await race(() => claiming(newLink({ owner: 'racer' }), 'raced'));
    expect(await nodes.store.catalogue.list({ owner: 'racer', limit: 50 })).toEqual([claimant]);
  });

  test('settles large groups that overlap', async () => {
    const groups = times(4, (group) => times(500, (n) => newLink({ code: `overlap${(n * 7 + group * 250) % 1000}` })));
    const results = await Promise.all(groups.map((links, n) => save(n % 2 ? nodes.store : nodes.other, ...links)));
    const winners = groups.flat().filter((_, n) => results.flat()[n] === 'stored');
    expect(winners).toHaveLength(new Set(groups.flat().map(linkKey)).size);
    expect(await nodes.store.events.current(winners.map(linkKey))).toEqual(winners);
  });

  test('lets a claim be taken again once it has expired', async () => {
    const [first, second] = [newLink(), newLink()];
    await nodes.store.events.append([claiming(first, 'brief', { expiresAt: Date.now() - 1 })]);
    expect(await nodes.other.events.claims(['brief'])).toEqual([undefined]);
    expect(await nodes.other.events.append([claiming(second, 'brief')])).toEqual(['stored']);
    expect(await nodes.store.events.claims(['brief'])).toEqual([claimOn(second, 'brief')]);
  });

  test('erases the events of a purged link, and keeps its versions taken', async () => {
    const earlier = newLink({ code: 'gone' });
    const later = newLink({ code: 'gone', version: 3 });
    const tombstone = purged(edited(later));
    await save(nodes.store, earlier, deleted(earlier), later);
    await save(nodes.store, edited(later), tombstone);
    expect(await nodes.other.events.history('/gone', 0, 10)).toEqual(
      [earlier, deleted(earlier), tombstone].map(eventOf),
    );

    const only = newLink();
    await save(nodes.store, only, purged(only));
    await save(nodes.store, newLink());
    expect(await nodes.other.events.history(linkKey(only), 0, 10)).toEqual([eventOf(purged(only))]);
    expect(await save(nodes.other, newLink({ code: only.code }), later)).toEqual(['version-taken', 'version-taken']);
  });

  test('stores a group larger than a MongoDB document', async () => {
    const rules = times(10, () => ({ weight: 1, url: `https://example.com/${'x'.repeat(8000)}` }));
    const links = times(220, () => newLink({ rules }));
    expect(await save(nodes.store, ...links)).toEqual(links.map(() => 'stored'));
    expect(await nodes.other.events.current([linkKey(links[219])])).toEqual([links[219]]);
  });

  test('settles any group as if its commits came one by one', async () => {
    const few = fc.nat(3);
    const step = fc.record({
      code: fc.option(few),
      stale: fc.boolean(),
      claims: fc.uniqueArray(few, { maxLength: 2 }),
      releases: fc.oneof(fc.constant([]), fc.uniqueArray(few, { maxLength: 2 })),
    });
    let run = 0;
    const property = fc.asyncProperty(fc.array(fc.array(step, { maxLength: 6 }), { maxLength: 4 }), async (groups) => {
      const name = (n) => `model${run}-${n}`;
      run++;
      const latest = new Map();
      const held = new Map();
      for (const group of groups) {
        const expected = [];
        const commits = group.map(({ code, stale, claims, releases }) => {
          const version = latest.get(code)?.version ?? 0;
          const link = newLink({ code: name(code), version: stale ? 1 : version + 1 });
          const freed = code === null ? [] : releases.filter((n) => held.get(n)?.key === linkKey(link));
          if (claims.some((n) => held.has(n) && !freed.includes(n))) expected.push('claim-taken');
          else if (code !== null && link.version <= version) expected.push('version-taken');
          else {
            expected.push('stored');
            if (code !== null) latest.set(code, link);
            for (const n of freed) held.delete(n);
            for (const n of claims) held.set(n, claimOn(link, name(n)));
          }
          const event = code === null ? undefined : eventOf(link);
          return { event, claims: claims.map((n) => claimOn(link, name(n))), releases: releases.map(name) };
        });
        expect(await nodes.store.events.append(commits)).toEqual(expected);
      }
      expect(await nodes.other.events.current(times(4, (n) => `/${name(n)}`))).toEqual(times(4, (n) => latest.get(n)));
      expect(await nodes.other.events.claims(times(4, name))).toEqual(times(4, (n) => held.get(n)));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describeStores('the change feed', (nodes) => {
  test('holds what outdates a state, and nothing appears behind a reader', async () => {
    const links = times(24, () => newLink());
    await save(nodes.store, ...links);
    expect(await nodes.other.changes.head()).toEqual({ position: 0, registryRevision: 0 });

    const writing = Promise.all(
      links.map((link, n) => save(n % 2 ? nodes.store : nodes.other, newLink(), edited(link))),
    );
    const seen = [];
    while (seen.length < links.length) seen.push(...(await nodes.other.changes.after(seen.at(-1)?.position ?? 0, 5)));
    await writing;
    expect(seen.map(({ position }) => position)).toEqual(times(24, (n) => n + 1));
    expect(seen.map(({ key, version }) => `${key} ${version}`).sort()).toEqual(
      links.map((l) => `${linkKey(l)} 2`).sort(),
    );

    await save(nodes.store, edited(links[0]));
    expect((await nodes.other.changes.head()).position).toBe(24);
  });
});
