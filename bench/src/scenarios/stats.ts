// How long a year's stats take, through the API: for a link with 10 million clicks, an owner of 100,000 links, and an admin.
import type { Deployment } from '@shortwire/infra';
import { type Bench, cores } from '../bench.ts';
import { printTable, whole } from '../report.ts';
import { adaptersOf } from '../stats/adapters.ts';
import { type ClickedLink, clickSource, inBatches, madeUpLinks, zipf } from '../stats/clicks.ts';
import { statsBytes } from '../stats/storage.ts';
import { destination } from '../traffic.ts';

const CLICKS = 12_000_000;
/** Every sixth click goes to the owner's links, and the rest to the one link. */
const OWNER_EVERY = 6;
const YEAR_MS = 365 * 86_400_000;
const START = Date.UTC(2025, 0, 5, 11, 20);
const TARGET_MS = 50;
const SAMPLES = 21;

async function createLinks(deployment: Deployment, count: number, key?: string): Promise<ClickedLink[]> {
  const links = Array.from({ length: count }, (_, index) => ({ url: destination(index) }));
  const { body } = await deployment.api<{ results: { link: ClickedLink }[] }>(
    'POST',
    '/v1/links/batch',
    { links },
    { key },
  );
  return body.results.map(({ link }) => link);
}

async function measure(bench: Bench, kind: Deployment['kind'], linkCount: number) {
  const deployment = await bench.deployment(kind);
  await deployment.start(['write', 'query'], { cpu: cores.measured });
  const newKey = { name: 'bench', owner: 'shop', role: 'writer' };
  const { key } = (await deployment.api<{ key: string }>('POST', '/v1/keys', newKey)).body;
  const [viral] = (await createLinks(deployment, 1)) as [ClickedLink];
  // Only the top links are ever looked up in the link store.
  const owned = [...(await createLinks(deployment, 1000, key)), ...madeUpLinks(linkCount, 'shop')].slice(0, linkCount);

  const adapters = adaptersOf(deployment);
  const [click, pick] = [clickSource(), zipf(owned)];
  const timeOf = (index: number) => START + (index / CLICKS) * YEAR_MS;
  // The owner's first clicks give every link one.
  const linkOf = (index: number) => (index % OWNER_EVERY ? viral : (owned[index / OWNER_EVERY] ?? pick()));
  await inBatches(
    CLICKS,
    (index) => click(linkOf(index), timeOf(index)),
    (events) => adapters.rollups().add([{ partition: 0, events }]),
  );
  await adapters.close();
  console.log(`${kind}: the stats take ${whole((await statsBytes(deployment)) / 1e6)} MB`);

  async function time(path: string, callerKey: string | undefined, share: number) {
    const times: number[] = [];
    while (times.length < SAMPLES) {
      const asked = performance.now();
      const { body } = await deployment.api<Answer>('GET', path, undefined, { key: callerKey });
      times.push(performance.now() - asked);
      check(path, body, share);
    }
    return times.sort((a, b) => a - b);
  }

  const rows: string[][] = [];
  const year = `from=${new Date(START + 3 * 86_400_000).toISOString()}&to=${new Date(START + YEAR_MS - 2 * 86_400_000).toISOString()}`;
  for (const [name, path, callerKey, share] of [
    ['link', `/v1/links/${viral.code}/stats`, undefined, 1 - 1 / OWNER_EVERY],
    ['owner', '/v1/stats', key, 1 / OWNER_EVERY],
    ['admin', '/v1/stats', undefined, 1],
  ] as const) {
    for (const [range, query] of [
      ['a year by day, Kathmandu', `${year}&tz=Asia/Kathmandu`],
      ['a year by day, New York', `${year}&tz=America/New_York`],
      ['all time by month', 'interval=month'],
    ]) {
      const times = await time(`${path}?${query}`, callerKey, share);
      const median = times[SAMPLES >> 1] as number;
      const figures = [median, times.at(-1) as number].map((ms) => ms.toFixed(1));
      rows.push([`${kind}: ${name}, ${range}`, ...figures, median < TARGET_MS ? 'met' : 'MISSED']);
    }
  }
  return rows;
}

interface Answer {
  from: string;
  to: string;
  clicks: number;
  visitors: number;
  series: { clicks: number }[];
}

/** Clicks are spread evenly, and each has its own visitor. */
function check(path: string, { from, to, clicks, visitors, series }: Answer, share: number) {
  const span = Math.min(Date.parse(to), START + YEAR_MS) - Math.max(Date.parse(from), START);
  const expected = (span / YEAR_MS) * CLICKS * share;
  const inSeries = series.reduce((sum, bucket) => sum + bucket.clicks, 0);
  if (Math.abs(clicks - expected) <= 2 && inSeries === clicks && Math.abs(visitors / clicks - 1) < 0.02) return;
  throw new Error(`${path} gave ${clicks} clicks, ${inSeries} in its series and ${visitors} visitors, for ${expected}`);
}

export default async function stats(bench: Bench): Promise<void> {
  const { links = 100_000 } = bench.options;
  console.log(`${whole(CLICKS)} clicks in a year: five in six on one link, the rest on an owner's ${whole(links)}`);
  const kinds = { embedded: 'embedded', cluster: 'cluster' } as const;
  const results = await bench.eachSubject(kinds, (kind) => measure(bench, kind, links));
  printTable([['Query', 'Median ms', 'Longest ms', `Under ${TARGET_MS} ms`], ...[...results.values()].flat()]);
}
