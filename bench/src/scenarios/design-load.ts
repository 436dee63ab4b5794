// The load that Shortwire is sized for, with every role, every server and the load generator on this one machine.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { allRoles, type Deployment } from '@shortwire/infra';
import type { Bench } from '../bench.ts';
import { printFigures } from '../report.ts';
import { seededDeployment } from '../scale/seeded.ts';
import { memoryOf } from '../scale/usage.ts';
import { Visits } from '../scale/visits.ts';
import { destination, type ShortLink } from '../traffic.ts';
import { BLANK, loadGenerator, rawRequest } from '../wrk.ts';

const REDIRECTS_PER_CREATION = 10;
const UNIQUE_BYTES = 8;
const MEMORY_SAMPLES = 10;
/** A connection waits for its answer. With few, a slow spell would lower the rate offered, and hide in the latencies. */
const connections = 256;

function creator(bench: Bench, deployment: Deployment) {
  const headers = { Host: 'api', Authorization: `Bearer ${deployment.adminKey}`, 'Content-Type': 'application/json' };
  const placeholder = '#'.repeat(2 * UNIQUE_BYTES);
  const requests = Array.from({ length: 1000 }, (_, index) => {
    const body = JSON.stringify({ url: `${destination(index)}&id=${placeholder}` });
    return rawRequest('POST', '/v1/links', headers, body).replace(placeholder, BLANK);
  });
  const generate = loadGenerator(bench, deployment.process('write').apiPort, requests);
  const fill = () => randomBytes(UNIQUE_BYTES).toString('hex');
  return (seconds: number, rate: number) => generate.prepare({ seconds, rate, connections, fill, mayFail: true });
}

async function measure(bench: Bench, kind: Deployment['kind'], factor: number) {
  const { links: among = 1_000_000, sustain: seconds } = bench.options;
  const rate = bench.options.rate * factor;
  const creationRate = rate / REDIRECTS_PER_CREATION;
  const { deployment, links } = await seededDeployment(bench, kind, { links: among });
  const server = await deployment.start(allRoles);
  const visits = await Visits.begin(bench, deployment);
  const prepareCreations = creator(bench, deployment);
  const stored = () => server.metric('shortwire_commit_group_size_sum');

  /** Writing out the requests takes a while, so both loads are made ready before either starts. */
  function prepare(seconds: number) {
    const redirects = visits.prepare({ seconds, rate, connections, fill: links.zipf(among), mayFail: true });
    const creations = prepareCreations(seconds, creationRate);
    return () => Promise.all([redirects(), creations()]);
  }

  async function watchMemory() {
    const samples: number[] = [];
    while (samples.length < MEMORY_SAMPLES) {
      await sleep((seconds * 1000) / (MEMORY_SAMPLES + 0.5));
      samples.push((await memoryOf(server)).total);
    }
    console.error(`  ${kind}, MB through the run: ${samples.map(Math.round).join(' ')}`);
    return samples;
  }

  const [warmUp, run] = [prepare(Math.min(seconds, bench.options.duration)), prepare(seconds)];
  await visits.check(links.sample());
  await warmUp();
  await visits.counted();
  const [storedBefore, memoryBefore] = [await stored(), (await memoryOf(server)).total];
  const [[redirects, creations], memory] = await Promise.all([run(), watchMemory()]);
  const ended = performance.now();
  const clicks = await visits.counted();
  const settling = (performance.now() - ended) / 1000;

  const created = creations.answered - creations.refused;
  if ((await stored()) - storedBefore < created)
    throw new Error(`Fewer links were stored than the ${created} answered`);
  const { body } = await deployment.api<{ links: ShortLink[] }>('GET', '/v1/links?limit=200');
  await visits.check([...links.sample(), ...body.links]);
  await visits.counted();

  const [halfway = 0, last = 0] = [memory[MEMORY_SAMPLES / 2 - 1], memory.at(-1)];
  const errors = redirects.refused + redirects.broken + creations.refused + creations.broken;
  return [
    { name: 'Links in the store', value: links.count },
    { name: 'Redirects a second', value: redirects.answered / seconds, atLeast: 0.98 * rate },
    { name: 'Creations a second', value: created / seconds, atLeast: 0.98 * creationRate },
    { name: 'Errors', value: errors, under: 1 },
    { name: 'Redirect p50, ms', value: redirects.p50 },
    { name: 'Redirect p99, ms', value: redirects.p99, under: 10 },
    { name: 'Creation p50, ms', value: creations.p50 },
    { name: 'Creation p99, ms', value: creations.p99 },
    { name: 'Until every click is in the stats, s', value: settling, under: 5 },
    { name: 'Clicks, all counted', value: clicks },
    { name: 'Memory at the start, MB', value: memoryBefore },
    { name: 'Memory halfway, MB', value: halfway },
    { name: 'Memory at the end, MB', value: last },
    { name: 'End / halfway', value: last / halfway, under: 1.1 },
  ];
}

export default async function designLoad(bench: Bench): Promise<void> {
  const { sustain, duration, rate } = bench.options;
  if (rate === 0) throw new Error('This scenario needs a --rate above 0.');
  console.log(`${sustain} s, after ${Math.min(sustain, duration)} s to warm up; embedded takes twice the load`);
  const subjects = { embedded: ['embedded', 2], cluster: ['cluster', 1] } as const;
  printFigures(await bench.eachSubject(subjects, ([kind, factor]) => measure(bench, kind, factor)));
}
