import { type Click, type ClickDigest, DIGEST_CLICKS, toClickCloudEvent } from '@shortwire/core';
import type { EventStream, ServerEvent } from '@shortwire/http';
import type { ClickFeed, ClickFilter } from './click-feed.ts';

const DIGEST_EVERY_MS = 1000;

/** Those who listen to the same clicks are given the same array, so it is encoded once. */
const encoded = new WeakMap<Click[], ServerEvent[]>();

export const everyClick =
  (feed: ClickFeed, filter: ClickFilter): EventStream =>
  (send) =>
    feed.listen(filter, (clicks) => {
      const events = encoded.get(clicks) ?? clicks.map((click) => ({ data: JSON.stringify(toClickCloudEvent(click)) }));
      encoded.set(clicks, events);
      send(events);
    });

/** One small event a second, however many clicks arrive: what a browser on a slow line can keep up with. */
export const clickDigests =
  (feed: ClickFeed, filter: ClickFilter): EventStream =>
  async (send) => {
    let count = 0;
    let latest: Click[] = [];
    const leave = await feed.listen(filter, (clicks) => {
      count += clicks.length;
      latest = [...latest, ...clicks.slice(-DIGEST_CLICKS)].slice(-DIGEST_CLICKS);
    });
    let since = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const digest: ClickDigest = { clicks: count, ms: Math.round(now - since), latest: latest.map(toClickCloudEvent) };
      [count, latest, since] = [0, [], now];
      send([{ data: JSON.stringify(digest) }]);
    }, DIGEST_EVERY_MS);
    return () => {
      clearInterval(timer);
      leave();
    };
  };
