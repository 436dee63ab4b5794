import { Redis } from 'ioredis';
import type { Random } from '../random.ts';
import type { Trial } from '../trial.ts';
import { author, BATCH } from './author.ts';
import { browse, probe, revokeKey, sampleCache } from './operator.ts';
import { pace } from './pace.ts';
import { pickCode, visit } from './visitor.ts';

export interface Rates {
  /** Each a second. */
  links: number;
  clicks: number;
}

/** Runs every client until the signal. Resolves once each write that was begun has its answer. */
export async function runClients(trial: Trial, random: Random, { links, clicks }: Rates, stop: AbortSignal) {
  const { stage, history } = trial;
  const every = (perSecond: number, atOnce: number, act: () => Promise<unknown>) =>
    pace({ perSecond, atOnce }, stop, act);
  const writes = author(trial, random);
  const readers = stage.having('read');
  const redis = stage.cluster && new Redis(stage.cluster.servers.redisUrl, { commandTimeout: 1000 });
  redis?.on('error', () => {});

  await Promise.all([
    every(Math.min(10, links / 4), 20, writes.create),
    every(links / BATCH, 8, writes.createBatch),
    every(1, 4, writes.raceForAlias),
    every(Math.min(10, links / 4), 20, writes.change),
    every(2, 8, () => browse(trial, random)),
    every(0.5, 2, () => revokeKey(trial, random)),
    redis && every(1, 1, () => sampleCache(trial, random, redis)),
    ...stage.nodes.map((node) => every(0.7, 4, () => probe(trial, random, node))),
    ...readers.map((node) =>
      every(clicks / readers.length, 64, async () => {
        const link = pickCode(history.codes, random);
        if (link) await visit(trial, node, link);
      }),
    ),
  ]);
  redis?.disconnect();
}
