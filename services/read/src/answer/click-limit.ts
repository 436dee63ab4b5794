import { batcher, type Counters, type Link } from '@shortwire/core';

const limitOf = (link: Link) => (link.maxClicks ?? Infinity) - link.importedClicks;

/** Click limits are kept in the store: a cache could evict a counter, and hand its clicks out again. */
export function clickLimits(counters: Counters) {
  // Visitors who come together to one version of a link share one write.
  const take = batcher<Link, Promise<boolean>>({
    maxBatch: 1000,
    maxWaiting: 20_000,
    concurrency: 2,
    async run(visits) {
      const groups = new Map<string, { link: Link; wanted: number; granted?: Promise<number> }>();
      const places = visits.map((link) => {
        const name = `${link.id} ${link.version}`;
        const group = groups.get(name) ?? { link, wanted: 0 };
        groups.set(name, group);
        return { group, place: group.wanted++ };
      });
      const verdicts = places.map(async ({ group, place }) => {
        group.granted ??= counters.takeClicks(group.link.id, group.wanted, limitOf(group.link));
        return place < (await group.granted);
      });
      // One link's failure is its own visitors' alone.
      await Promise.allSettled(verdicts);
      return verdicts;
    },
  });

  return {
    take: async (link: Link) => link.maxClicks === null || (limitOf(link) > 0 && (await take(link))),
    isUsedUp: async (link: Link) => link.maxClicks !== null && (await counters.clicksTaken(link.id)) >= limitOf(link),
  };
}
