import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type ClusterServers,
  Deployment,
  killAll,
  randomNamespace,
  type Settings,
  startCluster,
  testServers,
} from '@shortwire/infra';

export interface Options {
  /** Seconds. */
  duration: number;
  rounds: number;
  subjects?: string[];
  connections: number;
  links?: number;
  rate: number;
  /** Seconds. */
  sustain: number;
  keep?: string;
  bulk?: boolean;
  chart?: string;
}

/** Measures, checks and prints. Throws if an answer or a count is wrong; a missed target is only reported. */
export type Scenario = (bench: Bench) => Promise<void>;

/** What is measured runs on one core. The load, and all that is not measured, runs on the other. */
export const cores = { measured: 1, load: 0 };

/** A scenario's options, and whatever it starts, which `close` ends in reverse order. */
export class Bench {
  readonly options: Options;
  readonly #cleanUps: (() => Promise<unknown>)[] = [];

  constructor(options: Options) {
    if (availableParallelism() < 2) throw new Error('The benchmarks need two cores.');
    this.options = options;
  }

  defer(cleanUp: () => Promise<unknown>): void {
    this.#cleanUps.push(cleanUp);
  }

  async close(): Promise<void> {
    while (this.#cleanUps.length > 0) await this.#cleanUps.pop()?.();
  }

  tempDir(): string {
    const dir = mkdtempSync(join(tmpdir(), 'shortwire-bench-'));
    this.defer(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
    return dir;
  }

  /** A deployment with no process yet. The cluster's servers are those of `SHORTWIRE_TEST_*`, or else its own. */
  async deployment(kind: Deployment['kind'], settings?: Settings): Promise<Deployment> {
    const servers = kind === 'cluster' ? (testServers() ?? (await this.#startServers())) : undefined;
    const deployment = new Deployment({ dir: this.tempDir(), namespace: randomNamespace('bench'), servers, settings });
    this.defer(() => deployment.destroy());
    return deployment;
  }

  /** Does some work, and ends what it started. */
  async scoped<Result>(work: () => Promise<Result>): Promise<Result> {
    const earlier = this.#cleanUps.length;
    const result = await work();
    while (this.#cleanUps.length > earlier) await this.#cleanUps.pop()?.();
    return result;
  }

  /** The subjects that `--subjects` allows. */
  chosen<Subject>(subjects: Record<string, Subject>): [name: string, subject: Subject][] {
    const names = this.options.subjects ?? Object.keys(subjects);
    const unknown = names.find((name) => !Object.hasOwn(subjects, name));
    if (unknown !== undefined) throw new Error(`No subject "${unknown}". Choose from ${Object.keys(subjects)}.`);
    return Object.entries(subjects).filter(([name]) => names.includes(name));
  }

  /** Measures each chosen subject. What one starts has ended before the next begins. */
  async eachSubject<Subject, Result>(
    subjects: Record<string, Subject>,
    measure: (subject: Subject, name: string) => Promise<Result>,
  ): Promise<Map<string, Result>> {
    const results = new Map<string, Result>();
    for (const [name, subject] of this.chosen(subjects))
      results.set(name, await this.scoped(() => measure(subject, name)));
    return results;
  }

  /** Runs `--rounds` rounds and gives the one with the median `rate`. */
  async medianRound<Round extends { rate: number }>(round: () => Promise<Round>): Promise<Round> {
    return (await this.medianRounds([round]))[0] as Round;
  }

  /** The same for rivals, which take turns: a shared machine's speed drifts, and must drift for all alike. */
  async medianRounds<Round extends { rate: number }>(rivals: (() => Promise<Round>)[]): Promise<Round[]> {
    const results = rivals.map((): Round[] => []);
    for (let turn = 0; turn < this.options.rounds; turn++) {
      for (const [index, round] of rivals.entries()) results[index]?.push(await round());
    }
    return results.map((rounds) => rounds.sort((a, b) => a.rate - b.rate)[(rounds.length - 1) >> 1] as Round);
  }

  async #startServers(): Promise<ClusterServers> {
    const { servers, processes } = await startCluster({ dir: this.tempDir(), cpu: cores.load });
    this.defer(() => killAll(processes));
    return servers;
  }
}
