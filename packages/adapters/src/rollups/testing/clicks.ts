const MINUTE = 60_000;
export const QUARTER = 15 * MINUTE;
export const DAY = 96 * QUARTER;
export const START = Date.UTC(2024, 2, 1);

/** Buffers so small that a few hundred clicks reach every level. */
export const TINY = { inbox: 24, other: 16 };

/** Returns a function that makes the next click of one source. */
export function clickMaker(source = 'worker-1') {
  let sequence = 0;
  return ({ linkId = '1', visitor = 1, ...fields }: Record<string, unknown> = {}) => ({
    source,
    sequence: ++sequence,
    time: START,
    linkId,
    domain: '',
    code: `code-${linkId}`,
    owner: 'ann',
    url: 'https://example.com/',
    referrer: null,
    userAgent: null,
    browser: 'Firefox',
    os: 'Linux',
    device: 'desktop',
    country: 'NP',
    bot: false,
    visitor: visitor === null ? null : (BigInt(linkId) * 10_000_000n + BigInt(visitor)).toString(16).padStart(16, '0'),
    ...fields,
  });
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export async function addAll(rollups, clicks, batch = clicks.length) {
  let added = 0;
  for (let start = 0; start < clicks.length; start += batch) {
    added += await rollups.add([{ partition: 0, events: clicks.slice(start, start + batch) }]);
  }
  return added;
}

function tally(names) {
  const counts = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

const byName = (rows, name = 'name') => Object.fromEntries(rows.map((row) => [row[name], row.clicks]));

/** Checks a report against a plain count of the clicks. */
export async function expectStats(rollups, clicks, scope, range?) {
  const inRange = (span) => (click) => !span || (click.time >= span.from && click.time < span.to);
  const own = clicks
    .filter((click) => Object.entries(scope).every(([field, value]) => click[field] === value))
    .filter(inRange(range));
  const names = (field, unknown = '(unknown)') => tally(own.map((click) => click[field] ?? unknown));
  const days = [...new Set(own.map(({ time }) => time - (time % DAY)))].map((from) => ({ from, to: from + DAY }));
  const report = await rollups.report(scope, range);
  expect({
    clicks: report.clicks,
    bots: report.bots,
    visitors: report.visitors,
    days: days.map(report.clicksIn),
    links: byName(report.topLinks, 'id'),
    ...Object.fromEntries(Object.entries(report.breakdowns).map(([name, rows]) => [name, byName(rows)])),
  }).toEqual({
    clicks: own.length,
    bots: own.filter((click) => click.bot).length,
    visitors: new Set(own.flatMap((click) => click.visitor ?? [])).size,
    days: days.map((day) => own.filter(inRange(day)).length),
    links: scope.linkId ? {} : names('linkId'),
    referrers: names('referrer', '(direct)'),
    countries: names('country'),
    browsers: names('browser'),
    systems: names('os'),
    devices: names('device'),
  });
}

/** Some 20 links of two owners, a few of them busy, over 100 days in order of time. */
export const variedClicks = (count, next = clickMaker()) =>
  times(count, (index) => {
    const link = index % 3 === 0 ? 1 : 1 + ((index * index) % 41);
    return next({
      linkId: String(link * 700),
      owner: link % 2 ? 'ann' : 'bob',
      time: START + Math.floor(index / 20) * Math.floor((2000 * DAY) / count) + (index % 20) * 3 * MINUTE,
      referrer: `https://site${link % 5}-${index % 2}.example`,
      bot: index % 7 === 0,
      visitor: index % 50,
    });
  });

export const collect = async (iterable) => {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
};
