import { Problem } from '@shortwire/core';

const ANSWER_WITHIN_MS = 1800;
const LOOK_AGAIN_MS = 100;
/** A store that has just come back is slow for a while. */
const AFTERMATH_MS = 15_000;

/**
 * Each call to a store gives up on an outage in time, but a request makes several. So during an outage and after it, a
 * request as a whole has a deadline. At other times, slow work such as a large batch is left to finish.
 */
export function outageDeadline(): <T>(spentMs: number, work: Promise<T>) => Promise<T> {
  let failedAt = -Infinity;
  return (spentMs, work) =>
    new Promise((resolve, reject) => {
      function look() {
        if (performance.now() - failedAt > AFTERMATH_MS) timer = setTimeout(look, LOOK_AGAIN_MS);
        else reject(new Problem('unavailable', 'A store is not answering in time. A change may still take effect.'));
      }
      let timer = setTimeout(look, Math.max(1, ANSWER_WITHIN_MS - Math.round(spentMs)));
      work
        .then(resolve, (error) => {
          if (error instanceof Problem && error.code === 'unavailable') failedAt = performance.now();
          reject(error);
        })
        .finally(() => clearTimeout(timer));
    });
}
