import { setTimeout as sleep } from 'node:timers/promises';
import type { ShortwireProcess } from '@shortwire/infra';
import type { Redis } from 'ioredis';
import type { Random } from '../random.ts';
import { now } from '../timeline.ts';
import type { Trial } from '../trial.ts';
import { call, insist } from './ask.ts';
import { pickCode } from './visitor.ts';

const get = (path: string, key?: string) => ({ method: 'GET', path, key });

/** What a load balancer and Prometheus ask. */
export async function probe(trial: Trial, random: Random, node: ShortwireProcess): Promise<void> {
  const path = random.percent(75) ? '/readyz' : '/metrics';
  const { exchange, answer } = await call(trial, node, get(path));
  if (!answer || answer.status === 200) return;
  if (path === '/metrics') trial.findings.add('sound', `/metrics got ${answer.status}`);
  else if (node.roles.join() === 'read') trial.history.unready.push(exchange);
}

/** What the dashboard asks. */
export async function browse(trial: Trial, random: Random): Promise<void> {
  const link = `/v1/links/${pickCode(trial.history.codes, random)?.code}`;
  const path = random.pick(['/v1/links?limit=20', '/v1/stats', link, `${link}/stats`, `${link}/history`]);
  await call(trial, random.pick(trial.stage.having('query')), get(path));
}

/** Makes a key, keeps it in use on every node, revokes it, and tries it a second later. */
export async function revokeKey(trial: Trial, random: Random): Promise<void> {
  const body = { name: 'short-lived', owner: 'guest', role: 'reader' };
  const made = await insist<{ id: string; key: string }>(trial, random, { method: 'POST', path: '/v1/keys', body });
  const nodes = new Set([...trial.stage.having('write'), ...trial.stage.having('query')]);
  const use = () => Promise.all([...nodes].map((node) => call(trial, node, get('/v1/me', made.body.key))));
  await use();
  await insist(trial, random, { method: 'DELETE', path: `/v1/keys/${made.body.id}` });
  await sleep(1000);
  for (const { exchange } of await use()) if (exchange.status === 200) trial.history.revokedButUsed.push(exchange);
}

/** Learns which links are in Redis, since those must outlast MongoDB. */
export async function sampleCache({ history, stage }: Trial, random: Random, redis: Redis): Promise<void> {
  const links = Array.from({ length: 200 }, () => pickCode(history.codes, random) ?? []).flat();
  const askedAt = now();
  const keys = links.map(({ code }) => `${stage.deployment.namespace}:v1:link:/${code}`);
  const values = await redis.mget(keys).catch(() => []);
  for (const [index, link] of links.entries()) if (values[index]) link.cachedAt = askedAt;
}
