import { setTimeout as sleep } from 'node:timers/promises';
import { type Deployment, eventually, loopback } from '@shortwire/infra';
import type { Bench } from '../bench.ts';
import { countedClicks } from '../redirects/shortwire.ts';
import { type ShortLink, visitorHeaders } from '../traffic.ts';
import { BLANK, type Load, loadGenerator, type Pace, rawRequest } from '../wrk.ts';

const VISITORS = 50_000;
const patience = { timeoutMs: 300_000 };

/** Visits a deployment's links, and keeps count of the clicks that its stats must show. */
export class Visits {
  readonly #deployment: Deployment;
  readonly #generate: ReturnType<typeof loadGenerator>;
  #before = 0;
  #answered = 0;
  #cutOff = 0;

  /** A kept store has the clicks of earlier runs, and one that was cut short may have left some in its journal. */
  static async begin(bench: Bench, deployment: Deployment, { bots = true } = {}): Promise<Visits> {
    const visits = new Visits(bench, deployment, bots);
    await visits.shipped();
    do {
      visits.#before = await countedClicks(deployment, 0);
      await sleep(1000);
    } while ((await countedClicks(deployment, 0)) !== visits.#before);
    return visits;
  }

  private constructor(bench: Bench, deployment: Deployment, bots: boolean) {
    const port = deployment.process('read').redirectPort;
    const requests = Array.from({ length: VISITORS }, (_, index) => visitorHeaders(index))
      .filter((headers) => bots || headers['User-Agent']?.startsWith('Mozilla/'))
      .map((headers) => rawRequest('GET', `/${BLANK}`, { Host: `${loopback}:${port}`, ...headers }));
    this.#deployment = deployment;
    this.#generate = loadGenerator(bench, port, requests);
  }

  /** `fill` gives each request's path, without its slash. Returns what starts the run. */
  prepare(pace: Pace): () => Promise<Load> {
    const start = this.#generate.prepare(pace);
    return async () => {
      const load = await start();
      this.#answered += load.answered - load.refused;
      this.#cutOff += load.sent - load.answered;
      return load;
    };
  }

  load(pace: Pace): Promise<Load> {
    return this.prepare(pace)();
  }

  /** Flat out. The clock runs until the clicks are in Kafka, or when embedded, in the stats. */
  async sustained(pace: Pace): Promise<Load & { rate: number }> {
    const load = await this.load(pace);
    const ended = performance.now();
    await (this.#deployment.servers ? this.shipped() : this.counted());
    return { ...load, rate: load.answered / (load.seconds + (performance.now() - ended) / 1000) };
  }

  /** Resolves to where a path leads. */
  async follow(path: string, headers?: Record<string, string>): Promise<string | undefined> {
    const { status, headers: answer } = await this.#deployment.visit(`/${path}`, { headers });
    if (status !== 302) throw new Error(`/${path} gave ${status}`);
    this.#answered++;
    return answer.location;
  }

  async check(links: ShortLink[], headers?: Record<string, string>): Promise<void> {
    for (const { code, url } of links) {
      const location = await this.follow(code, headers);
      if (location !== url) throw new Error(`/${code} should redirect to ${url}, but led to ${location}`);
    }
  }

  shipped(): Promise<unknown> {
    const reader = this.#deployment.process('read');
    return eventually(async () => (await reader.metric('shortwire_journal_backlog_bytes')) === 0, patience);
  }

  /** Waits until the stats have every click, and gives their number. Throws if they have more. */
  async counted(): Promise<number> {
    const clicks = (await countedClicks(this.#deployment, this.#before + this.#answered)) - this.#before;
    if (clicks <= this.#answered + this.#cutOff) return clicks;
    throw new Error(`${clicks} clicks for ${this.#answered} redirects and ${this.#cutOff} requests cut off`);
  }
}
