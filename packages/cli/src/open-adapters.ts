import { mkdirSync, readFileSync } from 'node:fs';
import type { Adapters } from '@shortwire/adapters';
import { Fatal, type Logger } from '@shortwire/core';
import type { Settings } from './settings/read-settings.ts';

/** Settings whose base URL has been worked out. */
export type ServerSettings = Settings & { baseUrl: string };

export const withBaseUrl = (settings: Settings): ServerSettings => ({
  ...settings,
  baseUrl: settings.baseUrl ?? new URL(`http://localhost:${settings.redirectPort}`).origin,
});

export const isCluster = (settings: Settings): boolean => settings.mongoUrl !== undefined;

export function makeDataDir({ dataDir }: Settings): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Fatal(`Cannot use ${dataDir} as the data folder (SHORTWIRE_DATA_DIR): ${(error as Error).message}.`);
  }
}

/** The one place that chooses between the two deployments. Only the chosen one's drivers are loaded. */
export async function openAdapters(settings: ServerSettings, log: Logger): Promise<Adapters> {
  const { kafkaBrokers, mongoUrl, redisUrl, kafkaUsername: username, kafkaPassword: password } = settings;
  if (!(kafkaBrokers && mongoUrl && redisUrl)) {
    const { embeddedAdapters } = await import('@shortwire/adapters/embedded');
    makeDataDir(settings);
    return embeddedAdapters({ ...settings, log });
  }
  const { clusterAdapters } = await import('@shortwire/adapters/cluster');
  return clusterAdapters({
    ...settings,
    log,
    mongoUrl,
    redisUrl,
    linkRetentionDays: settings.kafkaLinkRetentionDays,
    kafka: {
      brokers: kafkaBrokers,
      partitions: settings.kafkaPartitions,
      replication: settings.kafkaReplication,
      ssl: settings.kafkaCaFile ? { ca: readAuthority(settings.kafkaCaFile) } : settings.kafkaTls,
      sasl: username && password ? { mechanism: settings.kafkaSaslMechanism, username, password } : undefined,
    },
  });
}

function readAuthority(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new Fatal(`SHORTWIRE_KAFKA_CA_FILE cannot be read: ${(error as Error).message}.`);
  }
}
