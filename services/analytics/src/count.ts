import { setTimeout as sleep } from 'node:timers/promises';
import { type Click, ConsumerLag, type Logger, type Rollups, repeat, type Task, type Topic } from '@shortwire/core';
import { Counter, Gauge } from 'prom-client';
import { together } from './together.ts';

export interface CountingOptions {
  clicks: Topic<Click>;
  rollups: Rollups;
  /** How long breakdowns by quarter of an hour are kept. Absent: for ever. */
  detailDays?: number;
  log: Logger;
}

/** A write costs much the same whatever its size, so clicks are left to gather in the topic between two. */
const WRITE_EVERY_MS = 250;
const TIDY_EVERY_MS = 60_000;
const DAY_MS = 86_400_000;

/** Folds the clicks topic into the stats. Any number may run. */
export function startCounting({ clicks, rollups, detailDays, log }: CountingOptions): Task {
  const counted = new Counter({ name: 'shortwire_counted_clicks_total', help: 'Clicks added to the stats.' });
  const repeated = new Counter({
    name: 'shortwire_repeated_clicks_total',
    help: 'Clicks that came again, and were not counted again.',
  });
  const lag = new ConsumerLag();
  new Gauge({
    name: 'shortwire_analytics_lag_clicks',
    help: 'Clicks that wait behind the last delivery.',
    labelNames: ['partition'],
    collect() {
      for (const [partition, waiting] of lag.byPartition()) this.set({ partition }, waiting);
    },
  });

  const add = together(async (deliveries) => {
    const fresh = await rollups.add(deliveries);
    counted.inc(fresh);
    repeated.inc(deliveries.reduce((sum, { events }) => sum + events.length, -fresh));
  });

  let backlogAt = -Infinity;
  const counting = clicks.consume('analytics', async (delivery) => {
    const startedAt = performance.now();
    if (delivery.lag > 0) backlogAt = startedAt;
    await lag.after(delivery, add(delivery));
    const rest = startedAt + WRITE_EVERY_MS - performance.now();
    if (rest > 0 && backlogAt < startedAt - WRITE_EVERY_MS) await sleep(rest);
  });

  const tidying = repeat({ name: 'tidying the stats', log, everyMs: TIDY_EVERY_MS }, () =>
    rollups.tidy(detailDays === undefined ? undefined : Date.now() - detailDays * DAY_MS),
  );

  return { stop: async () => void (await Promise.all([counting.stop(), tidying.stop()])) };
}
