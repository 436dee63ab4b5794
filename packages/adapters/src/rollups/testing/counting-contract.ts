import fc from 'fast-check';
import { addAll, clickMaker, collect, DAY, expectStats, QUARTER, START, TINY, times } from './clicks.ts';

const LINKS = ['1', '2', '33', '1025', '70000', '3521614606207'];
const OWNERS = ['ann', 'bob', 'o"dd/\u0000\ud800'];

// Dense in one afternoon, and thin over months.
const quarter = fc.oneof(fc.integer({ min: 0, max: 40 }), fc.integer({ min: -6000, max: 6000 }));
const anyClick = fc.record({
  link: fc.nat(LINKS.length - 1),
  time: fc.tuple(quarter, fc.nat(QUARTER - 1)).map(([index, rest]) => START + index * QUARTER + rest),
  referrer: fc.constantFrom(null, 'https://a.example', 'https://b.example', 'constructor!'),
  country: fc.constantFrom(null, 'NP', 'BR'),
  bot: fc.boolean(),
  visitor: fc.option(fc.nat(30)),
});
const anyRange = fc
  .tuple(quarter, quarter)
  .map((ends) => ({ from: START + Math.min(...ends) * QUARTER, to: START + Math.max(...ends) * QUARTER }));

export function countingContract(newStore, runs) {
  test('any range of any scope equals a plain count, before and after a purge', async () => {
    const history = fc.array(anyClick, { minLength: 200, maxLength: 400 });
    const ranges = fc.array(anyRange, { minLength: 4, maxLength: 4 });
    const property = fc.asyncProperty(history, fc.integer({ min: 7, max: 90 }), ranges, async (made, batch, spans) => {
      const rollups = newStore(TINY)();
      const next = clickMaker();
      let clicks = made.map(({ link, ...fields }) => next({ ...fields, linkId: LINKS[link], owner: OWNERS[link % 3] }));
      await addAll(rollups, clicks, batch);
      for (const gone of [undefined, { id: LINKS[0], owner: OWNERS[0] }]) {
        if (gone) await rollups.purge(gone);
        clicks = clicks.filter(({ linkId }) => linkId !== gone?.id);
        for (const scope of [{}, { owner: OWNERS[0] }, { owner: OWNERS[2] }, { linkId: '1' }, { linkId: '1025' }]) {
          for (const range of [undefined, ...spans]) await expectStats(rollups, clicks, scope, range);
        }
        const totals = LINKS.map((id) => clicks.filter(({ linkId }) => linkId === id).length);
        expect(await rollups.totals([...LINKS, '404', '2'])).toEqual([...totals, 0, totals[1]]);
      }
    });
    await fc.assert(property, { numRuns: runs, seed: 3, endOnFailure: true });
  });

  test('a click counts once, however often and by whomever it is added', async () => {
    const open = newStore(TINY);
    const members = [open(), open(), open()];
    const clicks = times(120, clickMaker().bind(null, {}));
    const added = await Promise.all(members.map((member, index) => addAll(member, clicks, 10 + index * 7)));
    expect(added[0] + added[1] + added[2]).toBe(120);
    expect(await addAll(members[0], [...clicks, ...clicks])).toBe(0);
    expect(await members[1].totals(['1'])).toEqual([120]);
  });

  test('each source and partition has a mark of its own', async () => {
    const rollups = newStore()();
    const [early, late] = times(2, clickMaker('a').bind(null, {}));
    expect(await rollups.add([{ partition: 1, events: [late, late] }])).toBe(1);
    expect(await rollups.add([{ partition: 0, events: [early, clickMaker('b')()] }])).toBe(2);
  });

  test('a flood of names grows no row, and hides no heavy name or link', async () => {
    const rollups = newStore({ inbox: 1000, other: 2000 })();
    const next = clickMaker();
    const clicks = times(12_000, (index) =>
      index > 6000 && index % 100 === 0
        ? next({ linkId: '7', referrer: 'https://late.example' })
        : next({ linkId: String(100 + index), referrer: `https://${index}.example`, browser: `Browser ${index}` }),
    );
    await addAll(rollups, clicks, 1000);
    const report = await rollups.report({ owner: 'ann' });
    expect(report.clicks).toBe(12_000);
    expect(report.breakdowns.referrers[0]).toEqual({ name: 'https://late.example', clicks: 59 });
    expect(report.breakdowns.referrers.length).toBeLessThanOrEqual(256);
    expect(report.topLinks[0]).toEqual({ id: '7', domain: '', code: 'code-7', clicks: 59 });
    const sizes = (await collect(rollups.dump())).map(({ data }) => data.length);
    expect(Math.max(...sizes)).toBeLessThan(200_000);
  });

  test('a top link whose first clicks were crowded out still has its exact count', async () => {
    const rollups = newStore({ inbox: 100, other: 2000 })();
    const next = clickMaker();
    await addAll(rollups, [...times(3300, (index) => next({ linkId: String(100 + (index % 1100)) })), next()]);
    await addAll(rollups, times(100, next.bind(null, {})));
    expect((await rollups.report({})).topLinks[0]).toMatchObject({ id: '1', clicks: 101 });
  });

  test('the top ten of 3,000 links are the true ones, in whatever order their clicks come', async () => {
    const rollups = newStore({ inbox: 3000, other: 4096 })();
    const counts = times(3000, (link) => (link < 10 ? 40 - link : 1 + (link % 12)));
    const ids = counts.flatMap((count, link) => times(count, () => String(link + 1)));
    const [shuffled] = fc.sample(fc.shuffledSubarray(ids, { minLength: ids.length }), { seed: 1, numRuns: 1 });
    const next = clickMaker();
    await addAll(
      rollups,
      shuffled.map((linkId) => next({ linkId, visitor: null })),
      3000,
    );
    const { topLinks } = await rollups.report({});
    expect(topLinks.slice(0, 10).map(({ id, clicks }) => [id, clicks])).toEqual(
      times(10, (link) => [`${link + 1}`, 40 - link]),
    );
  });

  test('visitors are within 2% at every size', async () => {
    const rollups = newStore()();
    const next = clickMaker();
    let visitors = 0;
    for (const size of [2500, 20_000, 60_000]) {
      const more = times(size - visitors, (index) => visitors + index);
      const clicks = [...more, 0, 1, 2].map((visitor) => next({ visitor, time: START + (visitor % 3) * 50 * DAY }));
      await addAll(rollups, clicks);
      visitors = size;
      expect(Math.abs((await rollups.report({ linkId: '1' })).visitors / size - 1)).toBeLessThan(0.02);
    }
  });

  test('a link with one click costs a few bytes', async () => {
    const rollups = newStore({ inbox: 1000, other: 4096 })();
    const next = clickMaker();
    await addAll(
      rollups,
      times(5000, (index) => next({ linkId: String(index + 1), visitor: null })),
    );
    const bytes = (await collect(rollups.dump())).reduce((sum, { data }) => sum + data.length * 0.75, 0);
    expect(bytes / 5000).toBeLessThan(100);
  });

  test('a click with an absurd time counts for all time, and in no range', async () => {
    const rollups = newStore(TINY)();
    const next = clickMaker();
    const absurd = [0, -62e12, 253e12, Number.NaN];
    await addAll(
      rollups,
      times(50, (index) => next({ time: absurd[index % 5] ?? START })),
    );
    const report = await rollups.report({ linkId: '1' });
    expect([report.clicks, report.extent(Infinity)]).toEqual([50, { from: START, to: START + QUARTER }]);
    expect((await rollups.report({}, { from: 0, to: 253e12 })).clicks).toBe(10);
  });
}
