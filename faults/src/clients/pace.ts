import { setTimeout as sleep } from 'node:timers/promises';
import { now } from '../timeline.ts';

const TICK_MS = 20;
/** After a stall it makes up for this long, and no longer. */
const CATCH_UP_SECONDS = 0.5;

export interface Pace {
  perSecond: number;
  /** While this many are under way, no more begin. */
  atOnce: number;
}

/** Begins actions at a steady rate until the signal, and then waits for them. */
export async function pace({ perSecond, atOnce }: Pace, stop: AbortSignal, act: () => Promise<unknown>) {
  const running = new Set<Promise<unknown>>();
  let due = 0;
  for (let last = now(); !stop.aborted; await sleep(TICK_MS)) {
    due = Math.min(due + ((now() - last) / 1000) * perSecond, 1 + perSecond * CATCH_UP_SECONDS);
    last = now();
    for (; due >= 1 && running.size < atOnce; due--) {
      const action = act().finally(() => running.delete(action));
      running.add(action);
    }
  }
  await Promise.all(running);
}
