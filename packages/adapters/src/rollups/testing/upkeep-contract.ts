import { addAll, clickMaker, collect, DAY, expectStats, QUARTER, START, TINY, variedClicks } from './clicks.ts';

const SCOPES = [{}, { owner: 'ann' }, { linkId: '700' }, { linkId: '1400' }];
const ODD_RANGE = { from: START + 3 * QUARTER, to: START + 80 * DAY + QUARTER };

async function expectAllStats(rollups, clicks) {
  for (const scope of SCOPES) {
    for (const range of [undefined, ODD_RANGE]) await expectStats(rollups, clicks, scope, range);
  }
}

export function upkeepContract(newStore, newOtherStore) {
  const clicks = variedClicks(600);

  async function filled(given = clicks) {
    const open = newStore(TINY);
    await addAll(open(), given, 100);
    return { rollups: open(), open };
  }

  test('a purged link leaves no trace, and neither late nor replayed clicks bring it back', async () => {
    const next = clickMaker('other');
    const secret = clicks.map(({ time }) => next({ linkId: '5', time, referrer: 'https://secret.example' }));
    const { rollups, open } = await filled(clicks.flatMap((click, index) => [click, secret[index]]).slice(0, 1000));
    await open().purge({ id: '5', owner: 'ann' });
    await rollups.purge({ id: '5', owner: 'ann' });
    await addAll(rollups, [...clicks, ...secret]);
    const recount = await rollups.recount();
    await addAll(recount, [...clicks, ...secret]);
    expect(await collect(recount.differences())).toEqual([]);
    await expectAllStats(rollups, clicks);
    const stored = (await collect(rollups.dump())).map(({ key, data }) => key + Buffer.from(data, 'base64')).join();
    expect(stored).toMatch(/site1-0/);
    expect(stored).not.toMatch(/secret|code-5\b|L5\//);
  });

  test('a dump made while clicks arrive agrees with its marks, in another kind of store too', async () => {
    const { rollups } = await filled(clicks.slice(0, 300));
    const records = [];
    for await (const record of rollups.dump()) {
      if (records.push(JSON.parse(JSON.stringify(record))) === 1) await addAll(rollups, clicks);
    }
    for (const copy of [newStore(TINY)(), newOtherStore(TINY)()]) {
      expect(await copy.isEmpty()).toBe(true);
      await copy.load(records);
      expect(await copy.isEmpty()).toBe(false);
      expect(await addAll(copy, clicks)).toBe(300);
      await expectAllStats(copy, clicks);
    }
  });

  test('a recount names what differs and mends it, while clicks arrive', async () => {
    const wrong = clicks.slice(0, 500).filter((click) => click.sequence !== 4);
    const { rollups, open } = await filled(wrong);
    const recount = await open().recount();
    await addAll(rollups, clicks.slice(500, 550));
    await addAll(recount, [...clicks.slice(0, 200), ...clicks], 200);
    const counted = clicks.slice(0, 550).filter(({ linkId }) => linkId === '700').length;
    expect(await collect(recount.differences())).toEqual([
      `link code-700, clicks: the stats say ${counted - 1}, the clicks say ${counted}`,
      'all links, clicks: the stats say 549, the clicks say 550',
      expect.stringMatching(/^owner ann, clicks/),
    ]);
    expect(recount.since()).toBeUndefined();
    await recount.adopt();
    await recount.close();
    await addAll(rollups, clicks);
    await expectAllStats(rollups, clicks);
    expect((await collect(rollups.dump())).filter(({ key }) => key.startsWith('0/'))).toEqual([]);
  });

  test('a recount finds a wrong breakdown', async () => {
    const { rollups } = await filled(clicks.with(9, { ...clicks[9], country: 'BR' }));
    const recount = await rollups.recount();
    await addAll(recount, clicks);
    expect(await collect(recount.differences())).toContain(
      'all links, countries "NP": the stats say 599, the clicks say 600',
    );
  });

  test('a recount keeps the stats of clicks that the topic has lost', async () => {
    const gone = clickMaker('gone')({ linkId: '700', time: START + DAY });
    const { rollups } = await filled([gone, ...clicks.filter((click) => click.sequence !== 500)]);
    const recount = await rollups.recount();
    await addAll(recount, clicks.slice(310));
    expect(recount.since()).toBe(clicks[310].time - (clicks[310].time % QUARTER) + QUARTER);
    await recount.adopt();
    await recount.close();
    const late = clickMaker('late')({ linkId: '700' });
    await addAll(rollups, [late]);
    await expectAllStats(rollups, [gone, late, ...clicks]);
    await rollups.purge({ id: '700', owner: 'ann' });
    await expectAllStats(
      rollups,
      clicks.filter(({ linkId }) => linkId !== '700'),
    );
  });

  test('a second recount ends the first', async () => {
    const { rollups } = await filled(clicks.slice(0, 10));
    const first = await rollups.recount();
    await rollups.recount();
    await expect(first.adopt()).rejects.toThrow(/Another rebuild/);
    await expectAllStats(rollups, clicks.slice(0, 10));
  });

  test('expiry frees the finest rows, and leaves every count and every UTC day’s breakdown exact', async () => {
    const { rollups } = await filled();
    const before = (await collect(rollups.dump())).length;
    await rollups.tidy();
    expect(await collect(rollups.dump())).toHaveLength(before);
    await rollups.tidy(START + 200 * DAY);
    expect((await collect(rollups.dump())).length).toBeLessThan(before);
    const fourHourly = { from: START + DAY, to: START + 70 * DAY };
    for (const range of [undefined, fourHourly]) await expectStats(rollups, clicks, {}, range);
    const inRange = clicks.filter(({ time }) => time >= ODD_RANGE.from && time < ODD_RANGE.to);
    expect((await rollups.report({}, ODD_RANGE)).clicks).toBe(inRange.length);
  });
}
