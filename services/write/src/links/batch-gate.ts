import { Problem } from '@shortwire/core';

const MOST_UNDER_WAY = 4000;
const MOST_WAITING = 64_000;

interface Waiter {
  links: number;
  start(): void;
  reject(error: unknown): void;
}

/**
 * Lets a few thousand links of batches be under way at once, and has further batches wait in order. So a single link
 * never waits long behind an import, and an overload refuses a batch whole, before any of it is made.
 */
export function batchGate(): <T>(links: number, work: () => Promise<T>) => Promise<T> {
  const line: Waiter[] = [];
  let underWay = 0;
  let waiting = 0;

  function admit() {
    for (let next = line[0]; next && underWay + next.links <= MOST_UNDER_WAY; next = line[0]) {
      line.shift();
      waiting -= next.links;
      underWay += next.links;
      next.start();
    }
  }

  return async (links, work) => {
    if (waiting + links > MOST_WAITING) throw new Problem('overloaded', 'Too many batches are waiting. Try again.');
    waiting += links;
    await new Promise<void>((start, reject) => {
      line.push({ links, start, reject });
      admit();
    });
    try {
      return await work();
    } catch (error) {
      // Those in line would each wait out the same outage.
      if (error instanceof Problem && error.code === 'unavailable') {
        for (const { reject } of line.splice(0)) reject(error);
        waiting = 0;
      }
      throw error;
    } finally {
      underWay -= links;
      admit();
    }
  };
}
