// How fast each store takes links, and how long a page of a list, a tag or a search takes once it holds a million.
import { Mongo, mongoStore } from '@shortwire/adapters/cluster';
import { openSqliteStore } from '@shortwire/adapters/embedded';
import type { Store } from '@shortwire/core';
import type { Bench } from '../bench.ts';
import { fill, GROUP } from '../catalogue/fill.ts';
import { timePages } from '../catalogue/pages.ts';
import { printTable, whole } from '../report.ts';

const TARGET_MS = 50;
/** With fewer, some of the pages would not be full. */
const FEWEST_LINKS = 100_000;

const subjects: Record<string, (bench: Bench) => Promise<Store>> = {
  async embedded(bench) {
    const store = openSqliteStore(bench.tempDir());
    bench.defer(async () => store.close());
    return store;
  },
  async cluster(bench) {
    const { servers, namespace } = await bench.deployment('cluster');
    const mongo = new Mongo(servers?.mongoUrl ?? '', namespace);
    bench.defer(() => mongo.close());
    return mongoStore(mongo);
  },
};

export default async function catalogue(bench: Bench): Promise<void> {
  const links = Math.max(bench.options.links ?? 1_000_000, FEWEST_LINKS);
  console.log(`${whole(links)} links, straight into the store in groups of ${whole(GROUP)}`);
  const results = await bench.eachSubject(subjects, async (open, name) => {
    const store = await open(bench);
    console.log(`${name}: ${whole(await fill(store, 0, links))} links/s`);
    return timePages(store, links);
  });
  const columns = [...results.values()];
  const show = (ms = 0) => `${ms.toFixed(1)}${ms < TARGET_MS ? '' : ' MISSED'}`;
  printTable([
    [`Page of 50, in ms (target: under ${TARGET_MS})`, ...results.keys()],
    ...[...(columns[0]?.keys() ?? [])].map((page) => [page, ...columns.map((times) => show(times.get(page)))]),
  ]);
}
