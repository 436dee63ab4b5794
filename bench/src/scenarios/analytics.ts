// How fast one analytics process on one core works off a backlog, what its stats take, and how soon a click shows.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Deployment, eventually } from '@shortwire/infra';
import { type Bench, cores } from '../bench.ts';
import { printTable, printTargets, whole } from '../report.ts';
import { seedLinks } from '../seed.ts';
import { adaptersOf } from '../stats/adapters.ts';
import { clickSource, inBatches, madeUpLinks, zipf } from '../stats/clicks.ts';
import { fileBytes, statsBytes } from '../stats/storage.ts';

const CLICKS = 1_000_000;
const DESIGN_LOAD = 11_600;
const DELAY_SAMPLES = 15;

const clicksAt = async (deployment: Deployment, path: string) =>
  (await deployment.api<{ clicks: number }>('GET', path)).body.clicks;

async function measure(bench: Bench, kind: Deployment['kind'], linkCount: number) {
  const deployment = await bench.deployment(kind, { SHORTWIRE_WORKERS: 1 });
  const server = await deployment.start(['write', 'query', 'read'], { cpu: cores.load });
  const adapters = adaptersOf(deployment);
  const [click, link] = [clickSource(), zipf(madeUpLinks(linkCount, 'admin'))];
  const began = Date.now() - (CLICKS / DESIGN_LOAD) * 1000;
  await inBatches(CLICKS, (index) => click(link(), began + (index / DESIGN_LOAD) * 1000), adapters.clicks().publish);
  await adapters.close();

  // The clock runs from the first write to the last: joining the consumer group is no part of the rate.
  const analytics = await deployment.start(['analytics'], { cpu: cores.measured, wait: false });
  const countedAtLeast = (least: number) =>
    eventually(
      async () => {
        const count = await analytics.metric('shortwire_counted_clicks_total');
        return count >= least && { count, at: performance.now() };
      },
      { timeoutMs: 300_000, intervalMs: 100 },
    ) as Promise<{ count: number; at: number }>;
  const [first, last] = [await countedAtLeast(1), await countedAtLeast(CLICKS)];
  const total = await clicksAt(deployment, '/v1/stats');
  if (total !== CLICKS) throw new Error(`${whole(CLICKS)} clicks gave stats of ${whole(total)}`);

  const [{ code } = { code: '' }] = await seedLinks(deployment, 1);
  const delays: number[] = [];
  while (delays.length < DELAY_SAMPLES) {
    await sleep(delays.length * 17);
    await deployment.visit(`/${code}`);
    const clickedAt = performance.now();
    await eventually(async () => (await clicksAt(deployment, `/v1/links/${code}/stats`)) > delays.length, {
      intervalMs: 20,
    });
    delays.push(performance.now() - clickedAt);
  }
  await Promise.all([server.stop(), analytics.stop()]);
  return {
    rate: ((last.count - first.count) / (last.at - first.at)) * 1000,
    bytes: [await statsBytes(deployment), fileBytes(deployment, 'clicks.db')],
    delays: delays.sort((a, b) => a - b),
  };
}

export default async function analytics(bench: Bench): Promise<void> {
  const { links = 100_000 } = bench.options;
  console.log(`${whole(CLICKS)} clicks, on one link (viral) and by Zipf's law over ${whole(links)}`);
  const subjects = {
    'embedded-viral': ['embedded', 1],
    'embedded-zipf': ['embedded', links],
    'cluster-viral': ['cluster', 1],
    'cluster-zipf': ['cluster', links],
  } as const;
  const results = await bench.eachSubject(subjects, ([kind, count]) => measure(bench, kind, count));
  printTable([
    ['Subject', 'Clicks/s', 'Stats MB', 'Raw clicks MB', 'Click to stats, median ms', 'Longest ms'],
    ...[...results].map(([name, { rate, bytes, delays }]) => [
      name,
      whole(rate),
      ...bytes.map((size) => (size === undefined ? '-' : (size / 1e6).toFixed(1))),
      ...[delays[delays.length >> 1], delays.at(-1)].map((ms) => whole(ms ?? 0)),
    ]),
  ]);
  const targetOf = (subject: string) => ({ subject, atLeast: subject.endsWith('viral') ? 100_000 : 30_000 });
  printTargets(Object.keys(subjects).map(targetOf), results);
}
