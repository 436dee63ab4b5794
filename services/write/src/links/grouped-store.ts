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
  async function run(group: Commit[]) {
    const results = await events.append(group);
    groupSize.observe(group.length);
    for (const result of new Set(results)) commits.inc({ result }, results.filter((other) => other === result).length);
    return results;
  }
  // All writers take turns at the change feed. In a group with a change, new links would have to wait for that turn too.
  const lanes = { fresh: batcher({ ...LIMITS, run }), changes: batcher({ ...LIMITS, run }) };
  const last: Record<keyof typeof lanes, Promise<unknown>> = { fresh: Promise.resolve(), changes: Promise.resolve() };

  return {
    commit(commit: Commit) {
      const lane = (commit.event?.link.version ?? 1) > 1 ? 'changes' : 'fresh';
      const result = lanes[lane](commit);
      last[lane] = result;
      return result;
    },
    current: batcher({ ...LIMITS, run: (keys: LinkKey[]) => events.current(keys) }),
    claim: batcher({ ...LIMITS, run: (ids: string[]) => events.claims(ids) }),
    event: batcher({ ...LIMITS, run: (versions: LinkVersion[]) => events.events(versions) }),
    /** Resolves once no commit is waiting or under way. */
    async drain() {
      for (let awaited: Promise<unknown>[] = []; awaited[0] !== last.fresh || awaited[1] !== last.changes; ) {
        awaited = [last.fresh, last.changes];
        await Promise.allSettled(awaited);
      }
    },
  };
}

export type GroupedStore = ReturnType<typeof groupedStore>;
