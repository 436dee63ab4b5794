// Large stores, which `--keep` saves from one run and one scenario to the next.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Mongo, mongoStore, openRedisCache } from '@shortwire/adapters/cluster';
import { openSqliteStore } from '@shortwire/adapters/embedded';
import { chunks, linkKey } from '@shortwire/core';
import {
  type ClusterServers,
  Deployment,
  freePort,
  killAll,
  loopback,
  type Settings,
  startMongo,
} from '@shortwire/infra';
import { pino } from 'pino';
import type { Bench } from '../bench.ts';
import { whole } from '../report.ts';
import { ManyLinks } from './links.ts';
import { MONGO_CACHE_GB, ownServers } from './servers.ts';

type Kind = Deployment['kind'];

/** Written last: a folder without it was cut short. */
const MANIFEST = 'seeded.json';
const NAMESPACE = 'bench';

async function seedSqlite(dir: string, links: ManyLinks) {
  const store = openSqliteStore(dir);
  await links.seed(store).finally(() => store.close());
}

async function seedMongo(dir: string, links: ManyLinks, port: number) {
  const { url, processes } = await startMongo({ dir, ports: [port], cacheGb: MONGO_CACHE_GB });
  const mongo = new Mongo(url, NAMESPACE);
  try {
    await links.seed(mongoStore(mongo), 3);
    // As if they had been relayed long ago.
    await mongo.db.collection('outbox').deleteMany();
  } finally {
    await mongo.close();
    await Promise.all(processes.map((each) => each.stop()));
  }
}

/** Puts the links in Redis, as the projector would have when they were made. */
async function project({ mongoUrl, redisUrl }: ClusterServers, links: ManyLinks) {
  const mongo = new Mongo(mongoUrl, NAMESPACE);
  const cache = openRedisCache({ redisUrl, namespace: NAMESPACE, log: pino({ level: 'silent' }) });
  const { events } = mongoStore(mongo);
  const groups = chunks(Array(links.count).keys(), 1000).values();
  async function put() {
    for (const indexes of groups) {
      const found = await events.current(indexes.map((index) => linkKey({ domain: '', code: links.code(index) })));
      await cache.put(found.filter((link) => link !== undefined));
    }
  }
  await Promise.all([put(), put(), put()]).finally(() => Promise.all([mongo.close(), cache.close()]));
}

/** The smallest store in the folder that has enough links. If there is none, it is made. */
export async function seededStore(folder: string, kind: Kind, least: number) {
  mkdirSync(folder, { recursive: true });
  const dirOf = (count: number) => resolve(folder, `${kind}-${count}`);
  const isWhole = (count: number) => existsSync(join(dirOf(count), MANIFEST));
  const [count = least] = readdirSync(folder)
    .map((name) => Number(name.split('-')[1]))
    .filter((count) => count >= least && isWhole(count))
    .sort((a, b) => a - b);
  const [dir, links] = [dirOf(count), new ManyLinks(count)];
  if (!isWhole(count)) {
    const began = performance.now();
    const port = await freePort();
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir);
    await (kind === 'embedded' ? seedSqlite(dir, links) : seedMongo(dir, links, port));
    writeFileSync(join(dir, MANIFEST), JSON.stringify({ port }));
    console.error(`  ${kind}: seeded ${whole(count)} links in ${whole((performance.now() - began) / 1000)} s`);
  }
  const { port } = JSON.parse(readFileSync(join(dir, MANIFEST), 'utf8')) as { port: number };
  return { dir, links, port };
}

interface Wanted {
  /** At least this many. */
  links: number;
  /** Seeds a store of its own, whatever `--keep` says. */
  fresh?: boolean;
  /** The core of Kafka, MongoDB and Redis. */
  serversOn?: number;
  /** Leaves Redis empty. */
  unprojected?: boolean;
  settings?: Settings;
}

/** A deployment with no process yet, on a store full of links. Kafka is empty. */
export async function seededDeployment(bench: Bench, kind: Kind, wanted: Wanted) {
  const folder = (!wanted.fresh && bench.options.keep) || bench.tempDir();
  const { dir, links, port } = await seededStore(folder, kind, wanted.links);
  const cluster = kind === 'cluster' ? await ownServers(bench, wanted.serversOn, { dir, ports: [port] }) : undefined;
  if (cluster && !wanted.unprojected) await project(cluster.servers, links);
  const deployment = new Deployment({
    dir: bench.tempDir(),
    namespace: NAMESPACE,
    servers: cluster?.servers,
    settings: {
      ...(!cluster && { SHORTWIRE_DATA_DIR: dir }),
      SHORTWIRE_WORKERS: 1,
      SHORTWIRE_TRUSTED_PROXIES: loopback,
      ...wanted.settings,
    },
  });
  bench.defer(async () => {
    if (!cluster) await Promise.all(deployment.processes.map((each) => each.stop()));
    await killAll(deployment.processes);
  });
  return { deployment, links };
}
