import type { ShortwireProcess } from '@shortwire/infra';

export const SERVERS = ['kafka', 'mongo', 'redis'] as const;
export type Server = (typeof SERVERS)[number];
export type Target = Server | ShortwireProcess;

/** What a fault does to its target. Each excuses something, and nothing else is excused. */
export type Effect =
  /** Not running, or not yet ready. */
  | 'down'
  /** It, or one of its workers, got `kill -9`. */
  | 'killed'
  /** It, or one of its workers, got SIGSTOP. */
  | 'paused'
  /** All its workers were killed, and their replacements are starting. */
  | 'workerless'
  | 'diskFull'
  /** Redis has lost keys. */
  | 'forgetful';

/** In milliseconds of the harness's own steady clock. */
export interface Span {
  from: number;
  to: number;
}

export const now = () => performance.now();
export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

const TICK_MS = 50;
const overlap = (one: Span, other: Span) => Math.min(one.to, other.to) - Math.max(one.from, other.from);

/** What was wrong, with what, and when. */
export class Timeline {
  readonly faults: (Span & { name: string })[] = [];
  readonly #effects: (Span & { target: Target; effect: Effect })[] = [];
  readonly #stalls: Span[] = [];

  constructor() {
    let last = now();
    setInterval(() => {
      if (now() - last > 2 * TICK_MS) this.#stalls.push({ from: last + TICK_MS, to: now() });
      last = now();
    }, TICK_MS).unref();
  }

  /** The effect lasts as long as the work. */
  async mark<T>(target: Target, effect: Effect, work: () => Promise<T>): Promise<T> {
    const entry = { target, effect, from: now(), to: Infinity };
    this.#effects.push(entry);
    return work().finally(() => {
      entry.to = now();
    });
  }

  had(target: Target, effects: Effect[], span: Span): boolean {
    return this.#effects.some(
      (entry) => entry.target === target && effects.includes(entry.effect) && overlap(entry, span) >= 0,
    );
  }

  hadOutage(span: Span): boolean {
    return SERVERS.some((server) => this.had(server, ['down', 'forgetful'], span));
  }

  /** A span's length, less the time in which the harness itself got no processor. */
  length(span: Span): number {
    return this.#stalls.reduce((left, stall) => left - Math.max(0, overlap(stall, span)), span.to - span.from);
  }

  describe(span: Span): string {
    const near = this.faults.filter(({ from, to }) => overlap({ from, to: to + 2000 }, span) >= 0);
    return `at ${seconds(span.from)} (${near.map(({ name }) => name).join(', ') || 'no fault'})`;
  }
}
