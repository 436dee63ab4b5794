import { Problem } from '../problem.ts';

/** Gives up on work that has not ended in time, as `unavailable`. The work itself goes on. */
export function withDeadline<T>(ms: number, what: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    // After a pause of this process the answer may be waiting unread, so let the event loop look once more.
    const giveUp = () => setImmediate(() => reject(new Problem('unavailable', `${what} did not answer in time.`)));
    const timer = setTimeout(giveUp, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
