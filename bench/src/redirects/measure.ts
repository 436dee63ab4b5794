import { loopback, send } from '@shortwire/infra';
import type { Bench } from '../bench.ts';
import { whole } from '../report.ts';
import { visitorHeaders } from '../traffic.ts';
import { loadGenerator, rawRequest } from '../wrk.ts';
import type { Redirector, Subject } from './subject.ts';

const VISITORS = 100_000;
const WARM_UP_SECONDS = 2;
// A prime, so that the links are visited in a scattered order, and all equally often.
const STRIDE = 7919;

async function followEveryLink({ port, links }: Redirector): Promise<number> {
  const waiting = links.values();
  async function client() {
    for (const { code, url } of waiting) {
      const { status, headers } = await send(port, `/${code}`);
      if (status === 302 && headers.location === url) continue;
      throw new Error(`/${code} should redirect to ${url}, but gave ${status} ${headers.location ?? ''}`);
    }
  }
  await Promise.all(Array.from({ length: 32 }, client));
  return links.length;
}

/** Checks every link and warms a server up. `finish` loads it at the offered rate, and checks the links and clicks. */
async function enter(bench: Bench, name: string, server: Redirector) {
  const { port, links } = server;
  const requests = Array.from({ length: Math.max(VISITORS, links.length) }, (_, index) => {
    const headers = { Host: `${loopback}:${port}`, ...visitorHeaders(index) };
    return rawRequest('GET', `/${links[(index * STRIDE) % links.length]?.code}`, headers);
  });
  const generate = loadGenerator(bench, port, requests);
  let answered = await followEveryLink(server);
  let cutOff = 0;

  async function round(label: string, pace?: Parameters<typeof generate>[0]) {
    const load = await generate(pace);
    const ended = performance.now();
    answered += load.answered;
    cutOff += load.sent - load.answered;
    await server.drain?.(answered);
    const drain = (performance.now() - ended) / 1000;
    const rate = load.answered / (load.seconds + drain);
    console.error(`  ${name}, ${label}: ${whole(rate)}/s, with ${drain.toFixed(2)} s to drain`);
    return { ...load, drain, rate };
  }

  async function finish(flatOut: Awaited<ReturnType<typeof round>>) {
    const { rate } = bench.options;
    const paced = rate > 0 && rate < flatOut.rate ? await round('paced', { rate }) : undefined;
    answered += await followEveryLink(server);
    await server.drain?.(answered);
    const clicks = await server.clicks?.(answered);
    if (clicks !== undefined && (clicks < answered || clicks > answered + cutOff)) {
      throw new Error(`${name} recorded ${clicks} clicks for ${answered} redirects and ${cutOff} requests cut off`);
    }
    return { ...flatOut, paced, clicks, redirects: answered, cutOff };
  }

  await round('warm-up', { seconds: WARM_UP_SECONDS });
  return { name, flatOut: () => round('flat out'), finish };
}

/** Starts every subject, and loads them in turns. */
export async function measureRedirects(bench: Bench, subjects: Record<string, Subject>, linkCount: number) {
  const rivals = [];
  for (const [name, start] of bench.chosen(subjects))
    rivals.push(await enter(bench, name, await start(bench, linkCount)));
  const medians = await bench.medianRounds(rivals.map(({ flatOut }) => flatOut));
  const results = [];
  for (const [index, { name, finish }] of rivals.entries()) {
    results.push([name, await finish(medians[index] as (typeof medians)[number])] as const);
  }
  return new Map(results);
}
