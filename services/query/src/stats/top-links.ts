import {
  type ClickReport,
  type EventStore,
  type Link,
  linkKey,
  type OwnerStats,
  type Rollups,
  shortUrl,
} from '@shortwire/core';

export const TOP_LINKS = 10;

interface Sources {
  events: Pick<EventStore, 'current'>;
  rollups: Pick<Rollups, 'totals'>;
  baseUrl: string;
}

/** `imported` is given for all time only: the links with the most imported clicks, which then count too. */
export async function topLinks(
  { events, rollups, baseUrl }: Sources,
  counted: ClickReport['topLinks'],
  imported?: Link[],
): Promise<OwnerStats['topLinks']> {
  const others = imported?.filter((link) => !counted.some(({ id }) => id === link.id)) ?? [];
  const [links, totals] = await Promise.all([
    counted.length > 0 ? events.current(counted.map(linkKey)) : [],
    others.length > 0 ? rollups.totals(others.map(({ id }) => id)) : [],
  ]);
  return [
    ...counted.map((top, index) => ({ ...top, link: links[index] })),
    ...others.map((link, index) => ({ ...link, clicks: totals[index] ?? 0, link })),
  ]
    .filter(({ id, link }) => !link || (link.id === id && !link.deleted))
    .map(({ id, domain, code, clicks, link }) => ({
      id,
      code,
      domain: domain || null,
      // Anyone can write to the topic, and not every text can be put in a URL.
      shortUrl: shortUrl({ domain, code: code.toWellFormed() }, baseUrl),
      url: link?.url ?? null,
      title: link?.title ?? null,
      clicks: clicks + (imported && link ? link.importedClicks : 0),
    }))
    .sort((a, b) => b.clicks - a.clicks)
    .slice(0, TOP_LINKS);
}
