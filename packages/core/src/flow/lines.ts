import { Problem } from '../problem.ts';

/** Runs work that has the same key one at a time, in order. Past `longest` in a key's line, `refusal` is thrown. */
export function lines(longest: number, refusal: () => Problem) {
  const byKey = new Map<string, { last: Promise<unknown>; length: number }>();

  // If the store is down for the one ahead, it is for this one, which need not wait to find that out.
  function behind(error: unknown) {
    if (error instanceof Problem && error.code === 'unavailable') throw error;
  }

  return async <T>(key: string, work: () => Promise<T>): Promise<T> => {
    const line = byKey.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= longest) throw refusal();
    const result = line.last.catch(behind).then(work);
    line.last = result;
    line.length++;
    byKey.set(key, line);
    return result.finally(() => --line.length === 0 && byKey.delete(key));
  };
}
