import type { Deployment } from '@shortwire/infra';
import { Shortwire } from '@shortwire/sdk';
import type { Visits } from '../scale/visits.ts';
import type { ShortLink } from '../traffic.ts';
import { millisecondsOf, type Step, timeSteps } from './step.ts';

async function first<T>(items: AsyncIterable<T>): Promise<T | undefined> {
  for await (const item of items) return item;
}

/** The time of each SDK method, and of the API call inside it, in milliseconds. */
export async function timeCalls(deployment: Deployment, visits: Visits, old: ShortLink) {
  let inApi = 0;
  const timedFetch: typeof fetch = async (...request) => {
    const began = performance.now();
    const response = await fetch(...request);
    // A stream has no end: its time is that to its headers.
    if (!response.headers.get('content-type')?.includes('event-stream')) await response.clone().arrayBuffer();
    inApi += performance.now() - began;
    return response;
  };
  const { apiUrl: url } = deployment.process('write');
  const sdk = new Shortwire({ url, key: deployment.adminKey, fetch: timedFetch, retryForMs: 0 });
  const bare = (path: string) => async () => {
    const response = await timedFetch(url + path, { headers: { authorization: `Bearer ${deployment.adminKey}` } });
    await response.body?.cancel();
    return response.ok;
  };
  const urlOf = (name: string, n = 0) => `https://example.com/${name}/${n}`;
  const done = async (call: Promise<void>) => (await call) === undefined;
  const page =
    (query: Parameters<Shortwire['listLinks']>[0], size: number): Step<Shortwire> =>
    async (sdk) =>
      (await sdk.listLinks({ limit: 20, ...query })).links.length === size;
  let keyId = '';

  const methods: Record<Exclude<keyof Shortwire, 'readEvents'>, Step<Shortwire>> = {
    shorten: async (sdk, name) => (await sdk.shorten({ url: urlOf(name), alias: name })).code === name,
    async shortenMany(sdk, name) {
      const results = await sdk.shortenMany(Array.from({ length: 100 }, (_, n) => urlOf(name, n)));
      return results.every(({ status }) => status === 201);
    },
    getLink: async (sdk) => (await sdk.getLink(old.code)).url === old.url,
    listLinks: page({}, 20),
    links: async (sdk, name) => (await first(sdk.links()))?.url.includes(name) === true,
    editLink: async (sdk, name) => (await sdk.editLink(name, { title: 'Edited' })).version === 2,
    history: async (sdk) => (await first(sdk.history(old.code)))?.type === 'UrlShortened',
    getLinkQr: async (sdk) => (await sdk.getLinkQr(old.code)).size > 0,
    getLinkStats: async (sdk) => (await sdk.getLinkStats(old.code)).clicks > 0,
    getStats: async (sdk) => (await sdk.getStats()).topLinks.length > 0,
    async clicks(sdk) {
      const click = await first(sdk.clicks({ code: old.code, onOpen: () => void visits.follow(old.code) }));
      return click?.data.url === old.url;
    },
    deleteLink: (sdk, name) => done(sdk.deleteLink(name)),
    clickDigests: async (sdk) => (await first(sdk.clickDigests())) !== undefined,
    getPipeline: async (sdk) => Object.keys(await sdk.getPipeline()).length > 0,
    getAsyncApi: async (sdk) => 'asyncapi' in (await sdk.getAsyncApi()),
    getCaller: async (sdk) => (await sdk.getCaller()).role === 'admin',
    async createKey(sdk, name) {
      keyId = (await sdk.createKey({ name, owner: name, role: 'reader' })).id;
      return keyId !== '';
    },
    listKeys: async (sdk) => (await sdk.listKeys()).some(({ id }) => id === keyId),
    revokeKey: (sdk) => done(sdk.revokeKey(keyId)),
    addDomain: async (sdk, name) => (await sdk.addDomain(`${name}.example`)).host === `${name}.example`,
    listDomains: async (sdk, name) => (await sdk.listDomains()).some(({ host }) => host.startsWith(name)),
    removeDomain: (sdk, name) => done(sdk.removeDomain(`${name}.example`)),
    denyHost: async (sdk, name) => (await sdk.denyHost(`${name}.test`)).host === `${name}.test`,
    listDeniedHosts: async (sdk, name) => (await sdk.listDeniedHosts()).some(({ host }) => host.startsWith(name)),
    allowHost: (sdk, name) => done(sdk.allowHost(`${name}.test`)),
  };

  const steps: Record<string, Step<Shortwire>> = {
    ...methods,
    ...(deployment.kind === 'embedded' && {
      readEvents: async (sdk) => (await sdk.readEvents({ topic: 'links' })).events.length > 0,
    }),
    'shorten, one request with a key': async (sdk, name) =>
      (await sdk.shorten({ url: urlOf(name), alias: `${name}-2` }, { idempotencyKey: name })).version === 1,
    'deleteLink, purging': (sdk, name) => done(sdk.deleteLink(`${name}-2`, { purge: true })),
    'listLinks, by tag': page({ tag: 'spring' }, 20),
    'listLinks, by a common word': page({ q: 'newsletter' }, 20),
    'listLinks, by a whole URL': page({ q: old.url }, 1),
    'listLinks, by a word of no link': page({ q: 'zebrafish' }, 0),
    ...Object.fromEntries(['/v1/openapi.json', '/readyz', '/metrics'].map((path) => [`GET ${path}`, bare(path)])),
  };

  return timeSteps(steps, async (run) => {
    inApi = 0;
    const whole = await millisecondsOf(() => run(sdk));
    return [whole, inApi];
  });
}
