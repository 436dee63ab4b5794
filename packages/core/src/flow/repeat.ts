import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

export interface Task {
  /** Resolves once the step under way has ended. */
  stop(): Promise<void>;
}

export interface RepeatOptions {
  /** What it does, for the log: "relaying link events". */
  name: string;
  log: Logger;
  /** The pause between steps. */
  everyMs: number;
}

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 1000;
const COMPLAIN_EVERY_MS = 30_000;

/**
 * Runs background work until it is stopped: the one retry policy. A step that returns `true` has more to do and runs
 * again at once. One that throws runs again after a growing pause, for ever, with a line in the log now and then.
 */
export function repeat({ name, log, everyMs }: RepeatOptions, step: (stopping: AbortSignal) => unknown): Task {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function loop() {
    let failures = 0;
    let complainedAt = -Infinity;
    while (!signal.aborted) {
      let pause: number;
      try {
        pause = (await step(signal)) === true ? 0 : everyMs;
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
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }

  const ended = loop();
  return {
    stop() {
      stopping.abort();
      return ended;
    },
  };
}
