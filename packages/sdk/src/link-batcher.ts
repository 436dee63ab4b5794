import { onAbort } from './abort.ts';
import { isTransient } from './retry.ts';
import type { BatchResult, NewLink } from './types.ts';

const MOST_LINKS = 1000;
const MOST_PASSWORDS = 20;
/** The API takes 16 MiB, but a proxy at its defaults takes 1 MiB. */
const MOST_BYTES = 1_000_000;

interface Waiter {
  json: string;
  bytes: number;
  hasPassword: boolean;
  signal: AbortSignal | undefined;
  resolve(result: BatchResult): void;
  reject(error: unknown): void;
}

type Send = (json: string, signal: AbortSignal) => Promise<BatchResult[]>;

const encoder = new TextEncoder();

function takeBatch(waiting: Waiter[]): Waiter[] {
  let [count, bytes, passwords] = [0, 0, 0];
  for (const waiter of waiting) {
    bytes += waiter.bytes + 1;
    passwords += Number(waiter.hasPassword);
    if (count > 0 && (count === MOST_LINKS || bytes > MOST_BYTES || passwords > MOST_PASSWORDS)) break;
    count++;
  }
  return waiting.splice(0, count).filter(({ signal }) => !signal?.aborted);
}

/** Makes batches of the links asked for in one turn of the event loop, or while earlier batches are under way. */
export function linkBatcher(
  send: Send,
  concurrency: number,
): (link: NewLink, signal?: AbortSignal) => Promise<BatchResult> {
  const waiting: Waiter[] = [];
  let senders = 0;

  async function deliver(batch: Waiter[]) {
    const unwanted = new AbortController();
    let wanted = batch.length;
    const unwatch = batch.map(({ signal }) => onAbort(signal, () => --wanted === 0 && unwanted.abort()));
    try {
      const results = await send(`{"links":[${batch.map(({ json }) => json).join()}]}`, unwanted.signal);
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as BatchResult);
    } catch (error) {
      // Those in line would each wait out the same outage, one batch after another.
      for (const { reject } of isTransient(error) ? batch.concat(waiting.splice(0)) : batch) reject(error);
    }
    for (const stop of unwatch) stop();
  }

  async function drain() {
    while (waiting.length > 0) {
      const batch = takeBatch(waiting);
      if (batch.length > 0) await deliver(batch);
    }
    senders--;
  }

  return (link, signal) => {
    let unwatch: (() => void) | undefined;
    const result = new Promise<BatchResult>((resolve, reject) => {
      const json = JSON.stringify(link);
      const hasPassword = Boolean(link.password);
      unwatch = onAbort(signal, () => reject(signal?.reason));
      waiting.push({ json, bytes: encoder.encode(json).length, hasPassword, signal, resolve, reject });
      if (senders >= concurrency) return;
      senders++;
      queueMicrotask(drain);
    });
    return signal ? result.finally(unwatch) : result;
  };
}
