import { batcher, type Commit, type EventStore, type LinkKey, type LinkVersion } from '@shortwire/core';
import { Counter, Histogram } from 'prom-client';

const groupSize = new Histogram({
  name: 'shortwire_commit_group_size',
  help: 'The commits that shared one durable write.',
  buckets: [1, 4, 16, 64, 256, 1024],
});
const commits = new Counter({
  name: 'shortwire_commits_total',
  help: 'Commits to the event store, by whether they were stored or lost a race.',
  labelNames: ['result'],
});

const LIMITS = { maxBatch: 2000, maxWaiting: 20_000 };

/** The event store, one item at a time. Calls that arrive together share one read, or one durable write. */
export function groupedStore(events: EventStore) {
  const append = batcher({
    ...LIMITS,
    async run(group: Commit[]) {
      const results = await events.append(group);
      groupSize.observe(group.length);
      for (const result of new Set(results))
        commits.inc({ result }, results.filter((other) => other === result).length);
      return results;
    },
  });
  let last: Promise<unknown> = Promise.resolve();

  return {
    commit(commit: Commit) {
      const result = append(commit);
      last = result;
      return result;
    },
    current: batcher({ ...LIMITS, run: (keys: LinkKey[]) => events.current(keys) }),
    claim: batcher({ ...LIMITS, run: (ids: string[]) => events.claims(ids) }),
    event: batcher({ ...LIMITS, run: (versions: LinkVersion[]) => events.events(versions) }),
    /** Resolves once no commit is waiting or under way. */
    async drain() {
      for (let awaited: unknown; awaited !== last; ) {
        awaited = last;
        await last.catch(() => {});
      }
    },
  };
}

export type GroupedStore = ReturnType<typeof groupedStore>;
