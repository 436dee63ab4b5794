import type { Adapters } from '@shortwire/adapters';
import { clusterAdapters } from '@shortwire/adapters/cluster';
import { embeddedAdapters } from '@shortwire/adapters/embedded';
import type { Deployment } from '@shortwire/infra';
import { pino } from 'pino';

/** A deployment's own topics and stores, to put clicks of any time into them. It must have been started once. */
export function adaptersOf({ servers, namespace, settings }: Deployment): Adapters {
  const shared = { clickRetentionDays: 30, log: pino({ level: 'silent' }) };
  if (!servers) return embeddedAdapters({ ...shared, dataDir: String(settings.SHORTWIRE_DATA_DIR) });
  const kafka = {
    brokers: servers.kafkaBrokers.split(','),
    partitions: Number(settings.SHORTWIRE_KAFKA_PARTITIONS ?? 6),
  };
  return clusterAdapters({ ...shared, ...servers, namespace, kafka, baseUrl: '', linkRetentionDays: 7 });
}
