// One core in front of 5 million links: starting, idling, and redirects that the caches do not cover.
import { setTimeout as sleep } from 'node:timers/promises';
import { allRoles, type Deployment, type ShortwireProcess, send } from '@shortwire/infra';
import { type Bench, cores } from '../bench.ts';
import { printFigures, whole } from '../report.ts';
import { seededDeployment } from '../scale/seeded.ts';
import { cpuOver, memoryOf } from '../scale/usage.ts';
import { Visits } from '../scale/visits.ts';

const HOT_LINKS = 10_000;
const DESIGN_LOAD = 11_600;
/** V8 collects what starting left behind some seconds later. */
const SETTLING_MS = 20_000;

async function lookups(server: ShortwireProcess, source: string): Promise<number> {
  const { text } = await send(server.apiPort, '/metrics');
  return Number(text.match(new RegExp(`^shortwire_link_lookups_total\\{source="${source}"\\} (\\S+)`, 'm'))?.[1]);
}

async function measure(bench: Bench, kind: Deployment['kind']) {
  const { links: least = 5_000_000, duration } = bench.options;
  const { deployment, links } = await seededDeployment(bench, kind, { links: least, serversOn: cores.load });
  const isCluster = kind === 'cluster';
  if (isCluster) await deployment.start(['query', 'projector'], { cpu: cores.load });
  const server = await deployment.start(isCluster ? ['read'] : allRoles, { cpu: cores.measured });
  const visits = await Visits.begin(bench, deployment);

  /** Empties the LRU, too. */
  async function restart() {
    await server.stop();
    const began = performance.now();
    await server.start();
    return (performance.now() - began) / 1000;
  }

  async function round(label: string, fill: () => string) {
    const before = await lookups(server, 'local');
    const { rate, answered } = await visits.sustained({ fill });
    const hits = (100 * ((await lookups(server, 'local')) - before)) / answered;
    console.error(`  ${kind}, ${label}: ${whole(rate)}/s, ${hits.toFixed(0)}% from the LRU`);
    return { rate, hits };
  }

  async function unknownRound() {
    const before = await lookups(server, 'unknown');
    const load = await visits.load({ fill: () => `_${Math.random().toString(36).slice(2, 8)}`, mayFail: true });
    const unknown = (await lookups(server, 'unknown')) - before;
    if (load.refused !== load.answered || unknown < load.answered || load.broken > 0) {
      throw new Error(`Of ${load.answered} unknown codes, ${unknown} were found unknown and ${load.refused} refused`);
    }
    return { rate: load.answered / load.seconds };
  }

  const start = await restart();
  await sleep(SETTLING_MS);
  const idle = await cpuOver(server, duration);
  const cold = await round('Zipf, cold', links.zipf());
  const later = await bench.medianRound(() => round('Zipf', links.zipf()));
  await visits.check(links.sample());
  await visits.sustained({ fill: links.inTurn(HOT_LINKS), seconds: 2 });
  const hot = await bench.medianRound(() => round('hot', links.inTurn(HOT_LINKS)));
  const zipfMemory = await memoryOf(server, 'VmHWM');

  await restart();
  const scan = links.inTurn();
  const missing = await bench.medianRound(() => round('missing the LRU', scan));
  const unknown = await bench.medianRound(unknownRound);
  const scanMemory = await memoryOf(server, 'VmHWM');
  await visits.check(links.sample());

  // Started only now, as it would take the load generator's core.
  if (isCluster) await deployment.start(['analytics']);
  return [
    { name: 'Links', value: links.count },
    { name: 'Start to ready, s', value: start, under: 1 },
    { name: 'Idle, % of a core', value: idle, under: 1 },
    { name: 'Hot links, a second', value: hot.rate },
    { name: 'Zipf, first round after a cold start, a second', value: cold.rate },
    { name: 'The same / hot', value: cold.rate / hot.rate, atLeast: 0.7 },
    { name: 'Zipf, later rounds, a second', value: later.rate },
    { name: 'The same / hot', value: later.rate / hot.rate, atLeast: 0.7 },
    { name: 'Their share from the LRU, %', value: later.hits },
    { name: 'Missing the LRU, a second', value: missing.rate, atLeast: DESIGN_LOAD },
    { name: 'Their share from the LRU, %', value: missing.hits, under: 1 },
    { name: 'Unknown codes, a second', value: unknown.rate, atLeast: DESIGN_LOAD },
    { name: 'Peak of the largest process, MB', value: Math.max(zipfMemory.largest, scanMemory.largest), under: 512 },
    { name: 'Peaks of server and worker together, MB', value: Math.max(zipfMemory.total, scanMemory.total) },
    { name: 'Clicks, all counted', value: await visits.counted() },
  ];
}

export default async function large(bench: Bench): Promise<void> {
  const { connections, rounds, duration } = bench.options;
  console.log(
    `${connections} connections, median of ${rounds} × ${duration} s; on the cluster, \`read\` alone on the core`,
  );
  const subjects = { embedded: 'embedded', cluster: 'cluster' } as const;
  printFigures(await bench.eachSubject(subjects, (kind) => measure(bench, kind)));
}
