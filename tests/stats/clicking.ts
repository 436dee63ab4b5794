import { randomUUID } from 'node:crypto';
import { adaptersOf } from '../../bench/src/stats/adapters.ts';
import { eventually } from '../support/index.ts';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Returns a function that makes the next click of a new source. */
export function clickSource() {
  const source = randomUUID();
  let sequence = 0;
  return (link, fields = {}) => ({
    source,
    sequence: ++sequence,
    time: Date.now(),
    linkId: link.id,
    domain: link.domain ?? '',
    code: link.code,
    owner: link.owner,
    url: link.url,
    referrer: null,
    userAgent: null,
    browser: null,
    os: null,
    device: null,
    country: null,
    bot: false,
    visitor: null,
    ...fields,
  });
}

/** What the stats tests do with a deployment. Call it while declaring a suite. */
export function clicking(deployment) {
  let opened;
  const adapters = () => (opened ??= adaptersOf(deployment));
  afterAll(() => opened?.close());

  const get = (path, key?) => deployment.api('GET', path, undefined, { key });
  const stats = async (link, query = '') => (await get(`/v1/links/${link.code}/stats?${query}`)).body;
  const counted = (link, clicks) => eventually(async () => expect((await stats(link)).clicks).toBe(clicks));
  const publish = (clicks) => adapters().clicks().publish(clicks);
  return {
    adapters,
    get,
    stats,
    counted,
    publish,
    newLink: async (key?, fields = {}) =>
      (await deployment.api('POST', '/v1/links', { url: `https://example.com/${randomUUID()}`, ...fields }, { key }))
        .body,
    newOwner: async () =>
      (await deployment.api('POST', '/v1/keys', { name: 'test', owner: randomUUID(), role: 'writer' })).body,
    /** Puts a click on the topic for each set of fields, and waits for the stats of the link, which had none. */
    async click(link, fieldSets) {
      const next = clickSource();
      await publish(fieldSets.map((fields) => next(link, fields)));
      await counted(link, fieldSets.length);
    },
  };
}
