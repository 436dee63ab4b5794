import { setTimeout as sleep } from 'node:timers/promises';
import type { Click, Recount, Rollups, Topic } from '@shortwire/core';
import { together } from './together.ts';

type Retained = Pick<Topic<Click>, 'replay'>;

export interface Recounted {
  /** How many records the topic gave, repeats among them. */
  clicks: number;
  /** From when on the topic has every click. Undefined: from the very first. Older stats are left as they are. */
  since: number | undefined;
}

/** Long enough for the partitions of a killed analytics process to move on. */
const CATCH_UP_MS = 10_000;

async function withRecount<T>(topic: Retained, rollups: Rollups, use: (recount: Recount) => Promise<T>) {
  const recount = await rollups.recount();
  try {
    let clicks = 0;
    const add = together(recount.add);
    await topic.replay((delivery) => {
      clicks += delivery.events.length;
      return add(delivery);
    });
    return { clicks, since: recount.since(), result: await use(recount) };
  } finally {
    await recount.close();
  }
}

/** Makes the stats anew from the retained clicks, beside those being served, and then swaps them in one step. */
export async function rebuildStats(topic: Retained, rollups: Rollups): Promise<Recounted> {
  // A recount goes as far as the marks, so first they are brought to the end of the topic.
  await topic.replay(together(rollups.add));
  const { clicks, since } = await withRecount(topic, rollups, (recount) => recount.adopt());
  return { clicks, since };
}

/** Compares the stats with the retained clicks, and calls `differs` with a line for each difference. It mends nothing. */
export async function checkStats(
  topic: Retained,
  rollups: Rollups,
  differs: (line: string) => void,
): Promise<Recounted> {
  const { clicks, since } = await withRecount(topic, rollups, async (recount) => {
    let uncounted = await recount.uncounted();
    for (const giveUpAt = performance.now() + CATCH_UP_MS; uncounted.length > 0 && performance.now() < giveUpAt; ) {
      await sleep(250);
      uncounted = await recount.uncounted();
    }
    for (const line of uncounted) differs(line);
    for await (const line of recount.differences()) differs(line);
  });
  return { clicks, since };
}
