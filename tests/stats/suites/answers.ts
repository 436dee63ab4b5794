import { times } from '../clicking.ts';

const HOUR = 3_600_000;
const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0';
const sum = (rows) => rows.reduce((total, { clicks }) => total + clicks, 0);
const at = (...instants) => instants.map((instant) => ({ time: Date.parse(instant) }));

export function answers(deployment, { newLink, click, counted, stats, get }) {
  test('redirects show with their referrers, browsers, bots and visitors', async () => {
    const link = await newLink();
    expect(await stats(link)).toMatchObject({ clicks: 0, visitors: 0, series: [{ clicks: 0 }], referrers: [] });
    const person = { 'user-agent': FIREFOX, referer: 'https://news.example/item?id=1' };
    for (const headers of [person, person, { 'user-agent': 'Twitterbot/1.0' }]) {
      await deployment.visit(`/${link.code}`, { headers });
    }
    await counted(link, 3);
    const answer = await stats(link);
    expect(answer).toMatchObject({ bots: 1, visitors: 2, interval: 'day', tz: 'UTC' });
    expect(answer.referrers).toEqual([
      { name: 'https://news.example', clicks: 2 },
      { name: '(direct)', clicks: 1 },
    ]);
    expect([answer.browsers[0], answer.devices[0], answer.countries[0], sum(answer.series)]).toEqual([
      { name: 'Firefox', clicks: 2 },
      { name: 'desktop', clicks: 2 },
      { name: '(unknown)', clicks: 3 },
      3,
    ]);
  });

  test.each([
    ['America/New_York', '2024-03-10T05:00:00.000Z', 23],
    ['America/New_York', '2024-11-03T04:00:00.000Z', 25],
    ['Asia/Kathmandu', '2024-06-01T18:15:00.000Z', 24],
    ['Australia/Lord_Howe', '2024-10-05T13:30:00.000Z', 23.5],
    ['Australia/Lord_Howe', '2024-04-06T13:00:00.000Z', 24.5],
  ])('in %s the day from %s has %d hours', async (tz, start, hours) => {
    const link = await newLink();
    const end = Date.parse(start) + hours * HOUR;
    const inside = times(hours * 4, (quarter) => ({ time: Date.parse(start) + (quarter * HOUR) / 4, country: 'NP' }));
    await click(link, [{ time: Date.parse(start) - 1 }, ...inside, { time: end - 1, country: 'NP' }, { time: end }]);
    const noon = Date.parse(start) + 12 * HOUR;
    const range = `from=${new Date(noon).toISOString()}&to=${new Date(noon + 1).toISOString()}`;
    const clicks = hours * 4 + 1;
    expect(await stats(link, `${range}&tz=${tz}`)).toMatchObject({
      from: start,
      to: new Date(end).toISOString(),
      clicks,
      series: [{ start, clicks }],
      countries: [{ name: 'NP', clicks }],
    });
    expect((await stats(link, `tz=${tz}&to=${new Date(end + 1).toISOString()}`)).series).toMatchObject(
      [1, clicks, 1].map((count) => ({ clicks: count })),
    );
  });

  test('a late click belongs to its own time, and empty buckets are zero', async () => {
    const link = await newLink();
    await click(link, at('2024-04-01T00:00Z', '2024-01-31T23:59Z', '2024-01-02T00:00Z'));
    expect((await stats(link, 'from=2024-01-15T00:00:00Z&to=2024-04-01T00:00:00Z&interval=month')).series).toEqual([
      { start: '2024-01-01T00:00:00.000Z', clicks: 2 },
      { start: '2024-02-01T00:00:00.000Z', clicks: 0 },
      { start: '2024-03-01T00:00:00.000Z', clicks: 0 },
    ]);
  });

  test('a click with an absurd time counts, and stretches no series', async () => {
    const link = await newLink();
    await click(link, [{}, ...at('1970-01-01T00:00Z', '2090-01-01T00:00Z', '9999-12-31T23:59Z')]);
    expect(sum((await stats(link, 'interval=hour')).series)).toBe(1);
  });

  test('a flood of referrers and browsers leaves 100 rows and the rest as one', async () => {
    const link = await newLink();
    const flood = times(15_000, (index) => ({
      referrer: index % 10 === 0 ? 'https://real.example' : `https://${index}.example`,
      browser: `Browser ${index}`,
    }));
    await click(link, flood);
    const { referrers, browsers } = await stats(link);
    expect([referrers.length, browsers.length, sum(referrers), sum(browsers)]).toEqual([101, 101, 15_000, 15_000]);
    expect([referrers[0], referrers[100].name]).toEqual([{ name: 'https://real.example', clicks: 1500 }, '(other)']);
  });

  test.each([
    ['tz=Mars/Olympus', /Mars\/Olympus/],
    ['interval=week', /interval/],
    ['from=2024-01-01', /RFC 3339/],
    ['from=2024-02-01T00:00:00Z&to=2024-01-01T00:00:00Z', /must not be after/],
    ['from=2024-01-01T00:00:00Z&to=2024-03-24T08:00:01Z&interval=hour', /2000 buckets/],
    ['from=1970-01-01T00:00:00Z&to=9999-12-31T00:00:00Z', /2000 buckets/],
  ])('%s is refused', async (query, detail) => {
    expect(await get(`/v1/stats?${query}`)).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(detail) },
    });
  });

  test.each([
    ['from=2024-01-01T00:00:00Z&to=2024-03-24T08:00:00Z&interval=hour', 2000],
    ['from=2024-01-01T02:00:00+02:00&to=2024-01-01t03:00:00z&interval=hour', 3],
    ['from=2010-01-01T00:00:00Z&to=2020-01-01T00:00:00Z', 120],
    ['to=1970-01-01T00:00:00Z&tz=Africa/Monrovia', 1],
    ['from=9999-12-31T23:00:00Z&interval=month', 1],
  ])('%s has %d buckets', async (query, buckets) => {
    expect((await stats(await newLink(), query)).series).toHaveLength(buckets);
  });
}
