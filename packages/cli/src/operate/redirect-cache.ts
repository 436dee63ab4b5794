import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  type Differs,
  type Link,
  type LinkKey,
  MAX_BACKFILL_AGE_MS,
  type RedirectCache,
  type Store,
  withoutHash,
} from '@shortwire/core';

const CATCH_UP_MS = 5000;
const LINKS_AT_ONCE = 500;

/**
 * Compares what the cache holds with the store, and resolves to how many keys that was. A link that it lacks is no
 * difference: a redirect fetches it.
 */
export async function checkCache(store: Store, cache: RedirectCache, differs: Differs, mend: boolean): Promise<number> {
  let count = 0;
  let patience = CATCH_UP_MS;

  async function wrongOf(keys: LinkKey[]) {
    const { links: cached } = await cache.get(keys);
    const stored = await store.events.current(keys);
    return keys.flatMap((key, index) => {
      const [held, due] = [cached[index], stored[index]];
      return held && !isDeepStrictEqual(held, due && withoutHash(due)) ? { key, held, due } : [];
    });
  }

  for await (const keys of cache.keys()) {
    count += keys.length;
    let wrong = await wrongOf(keys);
    // An older version is no fault while the projector is on its way to it.
    const behind = () => wrong.some(({ held, due }) => due && held.version < due.version);
    for (let waited = 0; behind() && waited < patience; waited += 100) {
      await sleep(100);
      const awaited = new Map(wrong.map(({ key, due }) => [key, due?.version ?? 0]));
      // A link that is edited again and again may always be behind, and has still caught up.
      wrong = (await wrongOf([...awaited.keys()])).filter(
        ({ key, held, due }) => held.version < (awaited.get(key) ?? 0) || held.version >= (due?.version ?? 0),
      );
    }
    if (behind()) patience = 0;
    if (mend) await cache.drop(wrong.map(({ key }) => key));
    for (const { key, due } of wrong)
      differs(`${key} ${due ? `is not as version ${due.version} left it` : 'has no events'}`);
  }
  return count;
}

/** Puts every link that is not deleted, and resolves to their number. */
export async function fillCache({ catalogue }: Store, cache: RedirectCache): Promise<number> {
  let count = 0;
  for (let after: Link | undefined; ; ) {
    const asked = performance.now();
    const links = await catalogue.list({ after, limit: LINKS_AT_ONCE });
    if (links.length === 0) return count;
    if (performance.now() - asked <= MAX_BACKFILL_AGE_MS) await cache.put(links);
    count += links.length;
    after = links.at(-1);
  }
}
