import { clickSource, times } from '../clicking.ts';

const clicks = (count) => times(count, () => ({}));

export function owners(deployment, { newOwner, newLink, click, counted, publish, stats, get }) {
  const top = ({ topLinks }) => topLinks.map(({ code, clicks }) => [code, clicks]);

  test("an owner sees all its own links' stats, and nothing of another's", async () => {
    const [ann, bob] = [await newOwner(), await newOwner()];
    const [small, large, foreign] = [await newLink(ann.key), await newLink(ann.key), await newLink(bob.key)];
    await Promise.all([click(small, clicks(2)), click(large, clicks(5)), click(foreign, clicks(9))]);
    const { body } = await get('/v1/stats', ann.key);
    expect(body).toMatchObject({ clicks: 7, topLinks: [{ shortUrl: large.shortUrl, url: large.url }, { clicks: 2 }] });
    expect((await get(`/v1/stats?owner=${ann.owner}`)).body.topLinks).toEqual(body.topLinks);
    expect((await get('/v1/stats')).body.clicks).toBeGreaterThanOrEqual(16);
    expect((await get(`/v1/stats?owner=${bob.owner}`, ann.key)).status).toBe(403);
    expect((await get(`/v1/links/${foreign.code}/stats`, ann.key)).status).toBe(404);
  });

  test('imported clicks count for all time only', async () => {
    const { key } = await newOwner();
    const [imported, native] = [await newLink(key, { importedClicks: 40 }), await newLink(key)];
    await click(native, clicks(3));
    expect(await stats(imported)).toMatchObject({ clicks: 40, importedClicks: 40 });
    const allTime = (await get('/v1/stats', key)).body;
    expect([allTime.clicks, ...top(allTime)]).toEqual([43, [imported.code, 40], [native.code, 3]]);
    const recent = (await get('/v1/stats?from=2024-01-01T00:00:00Z', key)).body;
    expect([recent.clicks, ...top(recent)]).toEqual([3, [native.code, 3]]);
  });

  test('a deleted link keeps counting for its owner, a purged one does not, and a retaken code starts at zero', async () => {
    const { key } = await newOwner();
    const [deleted, purged] = [await newLink(key), await newLink(key)];
    await Promise.all([click(deleted, clicks(2)), click(purged, clicks(5))]);
    await deployment.api('DELETE', `/v1/links/${deleted.code}`);
    await deployment.api('DELETE', `/v1/links/${purged.code}?purge=true`);
    const again = await newLink(key, { alias: purged.code });
    const next = clickSource();
    await publish([next(purged), next(again)]);
    await counted(again, 1);
    const { body } = await get('/v1/stats', key);
    expect([body.clicks, ...top(body)]).toEqual([3, [again.code, 1]]);
  });
}
