import { Problem } from '../problem.ts';

export interface BatcherOptions<In, Out> {
  /** Answers a batch, item for item. If it throws, every item of that batch fails. */
  run(items: In[]): Promise<readonly Out[]>;
  maxBatch: number;
  /** Past this many waiting items, one more is refused as `overloaded`. */
  maxWaiting: number;
  /** How many batches may be under way at once. */
  concurrency?: number;
}

interface Waiter<In, Out> {
  item: In;
  resolve(result: Out): void;
  reject(error: unknown): void;
}

/**
 * Makes one call out of many that arrive together: in the same turn of the event loop, or while earlier batches are
 * under way. An item never joins a batch that has been sent, so a read sees every write that ended before it began.
 */
export function batcher<In, Out>(options: BatcherOptions<In, Out>): (item: In) => Promise<Out> {
  const { run, maxBatch, maxWaiting, concurrency = 1 } = options;
  const waiting: Waiter<In, Out>[] = [];
  let running = 0;
  let scheduled = false;

  function schedule() {
    if (scheduled || running >= concurrency || waiting.length === 0) return;
    scheduled = true;
    setImmediate(send);
  }

  async function send() {
    const batch = waiting.splice(0, maxBatch);
    scheduled = false;
    running++;
    schedule();
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Out);
    } catch (error) {
      for (const { reject } of batch) reject(error);
      // Those in line would each wait out the same failure, one batch after another.
      if (error instanceof Problem) for (const { reject } of waiting.splice(0)) reject(error);
    }
    running--;
    schedule();
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.length >= maxWaiting) throw new Problem('overloaded', 'Too many requests are waiting. Try again.');
      waiting.push({ item, resolve, reject });
      schedule();
    });
}
