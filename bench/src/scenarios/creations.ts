// Durable creations a second with every role on one core: one a request and in batches, with and without the Bloom filter.
import { randomUUID } from 'node:crypto';
import { allRoles, type Deployment, type Settings } from '@shortwire/infra';
import { type Bench, cores } from '../bench.ts';
import { printTable, printTargets, whole } from '../report.ts';
import { destination } from '../traffic.ts';
import { loadGenerator, rawRequest } from '../wrk.ts';

const BATCH = 1000;
const BATCHES_AT_ONCE = 4;
/** More than can be answered: wrk would send its requests round again, and those would be reuses. */
const MOST_A_SECOND = 30_000;

const noFilter = { SHORTWIRE_BLOOM_MEGABYTES: 0 };
const subjects: Record<string, [Deployment['kind'], Settings]> = {
  embedded: ['embedded', {}],
  'embedded-no-filter': ['embedded', noFilter],
  cluster: ['cluster', {}],
  'cluster-no-filter': ['cluster', noFilter],
};

const targets = [
  { subject: 'embedded, single', atLeast: 5000 },
  { subject: 'embedded, batch', atLeast: 25_000 },
  { subject: 'cluster, single', atLeast: 2500 },
  { subject: 'cluster, batch', atLeast: 12_500 },
];

let made = 0;
const newLink = () => ({ url: destination(made++) });

async function singly(bench: Bench, deployment: Deployment, seconds = bench.options.duration) {
  const writer = deployment.process('write');
  const headers = { Host: 'api', Authorization: `Bearer ${deployment.adminKey}`, 'Content-Type': 'application/json' };
  const requests = Array.from({ length: MOST_A_SECOND * seconds }, () =>
    rawRequest('POST', '/v1/links', headers, JSON.stringify(newLink())),
  );
  const before = await writer.metric('shortwire_commit_group_size_sum');
  const load = await loadGenerator(bench, writer.apiPort, requests)({ seconds });
  const stored = (await writer.metric('shortwire_commit_group_size_sum')) - before;
  if (stored < load.answered) throw new Error(`${load.answered} creations were answered, and ${stored} stored`);
  return { ...load, rate: load.answered / load.seconds };
}

async function inBatches(bench: Bench, deployment: Deployment, keyed: boolean) {
  const started = performance.now();
  const seconds = () => (performance.now() - started) / 1000;
  let created = 0;
  async function client() {
    while (seconds() < bench.options.duration) {
      const links = Array.from({ length: BATCH }, newLink);
      const headers = keyed ? { 'idempotency-key': randomUUID() } : {};
      type Results = { results?: { status: number; link?: { url: string } }[] };
      const { body, text } = await deployment.api<Results>('POST', '/v1/links/batch', { links }, { headers });
      const right = links.every(
        ({ url }, at) => body.results?.[at]?.status === 201 && body.results[at].link?.url === url,
      );
      if (!right) throw new Error(`A batch was not created: ${text.slice(0, 300)}`);
      created += BATCH;
    }
  }
  await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, client));
  return { rate: created / seconds() };
}

export default async function creations(bench: Bench): Promise<void> {
  const { connections, rounds, duration } = bench.options;
  console.log(
    `${connections} connections, or ${BATCHES_AT_ONCE} batches of ${BATCH}; median of ${rounds} × ${duration} s`,
  );
  const results = await bench.eachSubject(subjects, async ([kind, settings]) => {
    const deployment = await bench.deployment(kind, { SHORTWIRE_WORKERS: 1, SHORTWIRE_RATE_LIMIT: 0, ...settings });
    await deployment.start(allRoles, { cpu: cores.measured });
    await singly(bench, deployment, 2);
    return {
      single: await bench.medianRound(() => singly(bench, deployment)),
      batch: await bench.medianRound(() => inBatches(bench, deployment, false)),
      keyed: await bench.medianRound(() => inBatches(bench, deployment, true)),
    };
  });
  printTable([
    ['Subject', 'Single/s', 'p50 ms', 'p99 ms', 'In batches/s', 'With Idempotency-Key/s'],
    ...[...results].map(([name, { single, batch, keyed }]) => [
      name,
      whole(single.rate),
      single.p50.toFixed(1),
      single.p99.toFixed(1),
      whole(batch.rate),
      whole(keyed.rate),
    ]),
  ]);
  const rates = [...results].flatMap(([name, ways]) =>
    Object.entries(ways).map(([way, result]) => [`${name}, ${way}`, result] as const),
  );
  printTargets(targets, new Map(rates));
}
