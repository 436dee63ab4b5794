import { batcher, type ClickRequest, type Counters, type Link } from '@shortwire/core';

const limitOf = (link: Link) => (link.maxClicks ?? Infinity) - link.importedClicks;

/** Click limits are kept in the store: a cache could evict a counter, and hand its clicks out again. */
export function clickLimits(counters: Counters) {
  // Visitors who come together share one durable write.
  const take = batcher<Link, boolean>({
    maxBatch: 1000,
    maxWaiting: 20_000,
    concurrency: 2,
    async run(visits) {
      const requests = new Map<string, ClickRequest>();
      const places = visits.map((link) => {
        const name = `${link.id} ${link.version}`;
        const request = requests.get(name) ?? { linkId: link.id, wanted: 0, limit: limitOf(link) };
        requests.set(name, request);
        return { name, place: request.wanted++ };
      });
      const counts = await counters.takeClicks([...requests.values()]);
      const granted = new Map([...requests.keys()].map((name, index) => [name, counts[index] ?? 0]));
      return places.map(({ name, place }) => place < (granted.get(name) ?? 0));
    },
  });

  return {
    take: async (link: Link) => link.maxClicks === null || (limitOf(link) > 0 && (await take(link))),
    isUsedUp: async (link: Link) => link.maxClicks !== null && (await counters.clicksTaken(link.id)) >= limitOf(link),
  };
}
