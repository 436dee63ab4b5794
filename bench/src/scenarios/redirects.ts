// Redirects a second on one core, over hot links, beside what else could serve them.
import { writeFileSync } from 'node:fs';
import type { Bench } from '../bench.ts';
import { barChart } from '../redirects/chart.ts';
import { measureRedirects } from '../redirects/measure.ts';
import { bareNode, nginx, withRedis } from '../redirects/peers.ts';
import { embedded, read } from '../redirects/shortwire.ts';
import { printTable, printTargets, type Target, whole } from '../report.ts';

const subjects = {
  nginx,
  'node-http': bareNode,
  express: withRedis('express'),
  fastify: withRedis('fastify'),
  read,
  embedded,
};

const labels: Record<string, string> = {
  nginx: 'nginx, static map',
  'node-http': 'node:http, counts nothing',
  express: 'Express + Redis',
  fastify: 'Fastify + Redis',
  read: 'Shortwire, redirect node',
  embedded: 'Shortwire, all in one',
} satisfies Record<keyof typeof subjects, string>;

const targets: Target[] = [
  { subject: 'read', atLeast: 11_600 },
  { subject: 'read', atLeast: 8, peer: 'express' },
  { subject: 'read', atLeast: 2, peer: 'fastify' },
  { subject: 'read', atLeast: 0.4, peer: 'nginx' },
  { subject: 'embedded', atLeast: 1.5, peer: 'fastify' },
];

export default async function redirects(bench: Bench): Promise<void> {
  const { links = 10_000, connections, rounds, duration, rate, chart } = bench.options;
  console.log(`${whole(links)} links, ${connections} connections, median of ${rounds} × ${duration} s`);
  const results = await measureRedirects(bench, subjects, links);
  const offered = rate > 0 ? `at ${whole(rate)}/s` : 'paced';
  printTable([
    ['Subject', 'Redirects/s', 'p50 ms', 'p99 ms', `p50 ${offered}`, `p99 ${offered}`, 'Answered', 'Cut off', 'Clicks'],
    ...[...results].map(([name, { rate, p50, p99, paced, redirects, cutOff, clicks }]) => [
      name,
      whole(rate),
      ...[p50, p99, paced?.p50, paced?.p99].map((ms) => ms?.toFixed(2) ?? '-'),
      whole(redirects),
      whole(cutOff),
      clicks === undefined ? '-' : whole(clicks),
    ]),
  ]);
  printTargets(targets, results);
  const bars = Array.from(results, ([name, { rate }]) => {
    const label = labels[name] ?? name;
    return { label, rate, ours: label.startsWith('Shortwire') };
  });
  if (chart) writeFileSync(chart, barChart('Redirects a second on one core', bars));
}
