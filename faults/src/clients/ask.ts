import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Role, ShortwireProcess } from '@shortwire/infra';
import type { Exchange } from '../history.ts';
import type { Random } from '../random.ts';
import { now } from '../timeline.ts';
import type { Trial } from '../trial.ts';

const NOTABLE_MS = 1000;
const RETRY_MS = 400;

export interface Asked<Body> {
  exchange: Exchange;
  answer?: Answer<Body>;
}

export const isRefusal = (status: number | undefined) => status === 429 || status === 503;

/** Makes one request, and holds it to what is true of all of them. */
export async function ask<Body>(
  { history, findings, timeline }: Trial,
  node: ShortwireProcess,
  what: string,
  request: (exchange: Exchange) => Promise<Answer<Body>>,
): Promise<Asked<Body>> {
  const exchange: Exchange = { node, what, from: now(), to: Infinity };
  history.requests++;
  history.underWay.add(exchange);
  const answer = await request(exchange).catch((error: NodeJS.ErrnoException) => {
    exchange.error = error.code ?? error.message;
    return undefined;
  });
  history.underWay.delete(exchange);
  exchange.to = now();
  exchange.status = answer?.status;
  if (!answer || exchange.to - exchange.from > NOTABLE_MS) history.troubled.push(exchange);
  if (answer?.status === 500) findings.add('sound', `${what} got 500 ${timeline.describe(exchange)}`);
  if (isRefusal(answer?.status) && !answer?.headers['retry-after']) {
    findings.add('refusing', `${what} got ${answer?.status} with no Retry-After`);
  }
  return { exchange, answer };
}

export interface Call {
  method: string;
  path: string;
  body?: unknown;
  headers?: Record<string, string>;
  key?: string;
}

export const call = <Body>(trial: Trial, via: ShortwireProcess, { method, path, body, ...rest }: Call) =>
  ask(trial, via, `${method} ${path}`, () => trial.stage.deployment.api<Body>(method, path, body, { via, ...rest }));

/** Repeats a call, on any node, until it is answered. `repeated`: an earlier try may have taken effect. */
export async function insist<Body>(trial: Trial, random: Random, request: Call) {
  const role: Role = request.method === 'GET' ? 'query' : 'write';
  for (let repeated = false; ; repeated = true) {
    const { answer } = await call<Body>(trial, random.pick(trial.stage.having(role)), request);
    if (answer && answer.status < 500 && !isRefusal(answer.status)) return { ...answer, repeated };
    await sleep(RETRY_MS);
  }
}
