// The steps that all writers of a cluster share, each alone and flat out. None may cap writes below ten times the design load.
import { type Commit, IDS_PER_BLOCK, type Link, linkKey, type Store } from '@shortwire/core';
import { eventually } from '@shortwire/infra';
import type { Bench } from '../bench.ts';
import { printFigures, whole } from '../report.ts';
import { ManyLinks } from '../scale/links.ts';
import { adaptersOf } from '../stats/adapters.ts';

const atLeast = 11_600;
const WRITERS = 4;
/** What a busy writer commits at once. */
const GROUP = 2000;
/** The most that a busy writer reserves at a time. */
const BLOCKS = 16;

async function rateOf(count: number, work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (count / (performance.now() - began)) * 1000;
}

const byWriters = (work: () => Promise<void>) => Promise.all(Array.from({ length: WRITERS }, work));

function edit(before: Link): Commit {
  const link = { ...before, version: before.version + 1, disabled: true };
  return { event: { type: 'UrlUpdated', link, time: link.updatedAt, actor: 'admin' } };
}

async function editRate({ events, changes }: Store, links: ManyLinks): Promise<number> {
  const groups: Commit[][] = [];
  for (let first = 0; first + GROUP <= links.count; first += GROUP) {
    const keys = Array.from({ length: GROUP }, (_, n) => linkKey({ domain: '', code: links.code(first + n) }));
    groups.push((await events.current(keys)).map((link) => edit(link as Link)));
  }
  const count = groups.length * GROUP;
  const rate = await rateOf(count, () =>
    byWriters(async () => {
      for (let group = groups.pop(); group; group = groups.pop()) await events.append(group);
    }),
  );
  const { position } = await changes.head();
  if (position !== count) throw new Error(`${count} edits moved the change feed to ${position}`);
  return rate;
}

async function idRate({ counters }: Store): Promise<number> {
  const turns = 100;
  const firsts = new Set<number>();
  const rate = await rateOf(WRITERS * turns * BLOCKS * IDS_PER_BLOCK, () =>
    byWriters(async () => {
      for (let turn = 0; turn < turns; turn++) firsts.add(await counters.reserveBlocks(BLOCKS));
    }),
  );
  if (firsts.size !== WRITERS * turns) throw new Error('A block of ids was given twice');
  return rate;
}

export default async function serial(bench: Bench): Promise<void> {
  const links = new ManyLinks(Math.max(bench.options.links ?? 100_000, GROUP));
  console.log(`${whole(links.count)} links, ${WRITERS} writers`);
  const deployment = await bench.deployment('cluster');
  const adapters = adaptersOf(deployment);
  bench.defer(() => adapters.close());
  const store = adapters.store();
  const { cluster } = adapters;
  if (!cluster) throw new Error('This scenario needs the cluster.');
  const [outbox, topic] = [cluster.outbox(), cluster.links()];
  await topic.partitions();

  const appended = await rateOf(links.count, () => links.seed(store, WRITERS));
  let relayed = 0;
  const relay = await rateOf(links.count, async () => {
    while (relayed < links.count) relayed += await outbox.drain((events) => topic.publish(events));
  });
  if (relayed !== links.count || (await outbox.oldest())) throw new Error(`${relayed} events were relayed`);
  // A rebuild makes every block in turn, as sealing does, and also reads the links.
  const search = await rateOf(links.count, () => store.readModels.rebuildSearch());
  const edits = await editRate(store, links);

  const { position } = await store.changes.head();
  await deployment.start(['projector'], { wait: false });
  const cache = cluster.cache();
  const reached = async (least: number) =>
    eventually(async () => (await cache.position()) >= least, { timeoutMs: 120_000 });
  await reached(1);
  const corrected = await rateOf(position - (await cache.position()), () => reached(position));

  const figures = [
    { name: 'Ids reserved, a second', value: await idRate(store), atLeast },
    { name: 'Links through the outbox and the search backlog, a second', value: appended, atLeast },
    { name: 'Events relayed to Kafka, a second', value: relay, atLeast },
    { name: 'Links sealed into search blocks, a second', value: search, atLeast },
    { name: 'Edits through the change counter, a second', value: edits, atLeast },
    { name: 'Changes applied to Redis, a second', value: corrected, atLeast },
  ];
  printFigures(new Map([['cluster', figures]]));
}
