import type { Logger } from 'pino';

export interface Task {
  /** Resolves once the step under way has ended. */
  stop(): Promise<void>;
}

export interface Repeating extends Task {
  /** Says that there is work: it ends an idle pause, and the next pause is a usual one. */
  wake(): void;
}

export interface RepeatOptions {
  /** What it does, for the log: "relaying link events". */
  name: string;
  log: Logger;
  /** The pause between steps. */
  everyMs: number;
  /** The pause instead, while nothing calls `wake`. */
  idleMs?: number;
}

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 1000;
const COMPLAIN_EVERY_MS = 30_000;

/**
 * Runs background work until it is stopped: the one retry policy. A step that returns `true` has more to do and runs
 * again at once. One that throws runs again after a growing pause, for ever, with a line in the log now and then.
 */
export function repeat(options: RepeatOptions, step: (stopping: AbortSignal) => unknown): Repeating {
  const { name, log, everyMs, idleMs } = options;
  const stopping = new AbortController();
  const { signal } = stopping;
  let woken = false;
  let isIdle = false;
  let endPause = () => {};

  const sleep = (ms: number) =>
    new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });

  async function loop() {
    let failures = 0;
    let complainedAt = -Infinity;
    while (!signal.aborted) {
      let pause: number;
      const wasWoken = woken;
      woken = false;
      try {
        const hasMore = (await step(signal)) === true;
        isIdle = idleMs !== undefined && !hasMore && !wasWoken && !woken;
        pause = hasMore ? 0 : isIdle ? (idleMs as number) : everyMs;
        if (failures > 0) log.info(`${name} works again`);
        failures = 0;
      } catch (err) {
        if (signal.aborted) return;
        if (failures === 0 || performance.now() - complainedAt > COMPLAIN_EVERY_MS) {
          complainedAt = performance.now();
          log.warn({ err }, `${name} failed; trying again`);
        }
        pause = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      }
      if (!signal.aborted) await sleep(pause);
      isIdle = false;
    }
  }

  const ended = loop();
  return {
    stop() {
      stopping.abort();
      endPause();
      return ended;
    },
    wake() {
      woken = true;
      if (isIdle) endPause();
    },
  };
}
