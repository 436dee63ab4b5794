import { Fatal, type Logger } from '@shortwire/core';
import type { Adapters } from '../index.ts';
import { resources } from '../resources.ts';
import { KafkaClient, type KafkaOptions } from './kafka/client.ts';
import { clicksTopic, linksTopic } from './kafka/topics.ts';
import { Mongo } from './mongo.ts';
import { mongoPipelineReports } from './pipeline-reports.ts';
import { openRedisCache } from './redis-cache.ts';
import { mongoRollups } from './rollups/index.ts';
import { mongoStore } from './store/index.ts';
import { isSetUp } from './store/set-up.ts';

export { Mongo, mongoStore, openRedisCache };

export interface ClusterOptions {
  namespace: string;
  baseUrl: string;
  kafka: KafkaOptions;
  mongoUrl: string;
  redisUrl: string;
  redisCluster?: boolean;
  clickRetentionDays: number;
  linkRetentionDays: number;
  log: Logger;
}

export function clusterAdapters(options: ClusterOptions): Adapters {
  const { namespace, log } = options;
  const { lazy, close } = resources();
  const mongo = lazy(() => openMongo(options));
  const kafka = lazy(() => new KafkaClient(options.kafka, namespace, log));
  const store = lazy(() => mongoStore(mongo()));
  return {
    isInstalled: () => mongo().attempt(() => isSetUp(mongo().db)),
    store,
    clicks: lazy(() => clicksTopic(kafka(), options)),
    rollups: lazy(() => mongoRollups(mongo())),
    pipelineReports: lazy(() => mongoPipelineReports(mongo())),
    cluster: {
      outbox: () => store().outbox,
      links: lazy(() => linksTopic(kafka(), options)),
      cache: lazy(() => openRedisCache(options)),
    },
    close,
  };
}

function openMongo({ mongoUrl, namespace }: ClusterOptions): Mongo {
  try {
    return new Mongo(mongoUrl, namespace);
  } catch (error) {
    // The driver's message can quote the URL, and so the password.
    const reason = (error as Error).message.replace(/mongodb(\+srv)?:\/\/\S+/g, 'the URL');
    throw new Fatal(`SHORTWIRE_MONGO_URL is not a valid connection string: ${reason}.`);
  }
}
