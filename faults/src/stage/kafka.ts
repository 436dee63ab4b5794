import type { ClusterServers } from '@shortwire/infra';
import kafkajs, { type Admin } from 'kafkajs';

export const kafkaOf = ({ kafkaBrokers }: ClusterServers) =>
  new kafkajs.Kafka({ brokers: kafkaBrokers.split(','), logLevel: kafkajs.logLevel.NOTHING });

export async function withKafkaAdmin<T>(servers: ClusterServers, use: (admin: Admin) => Promise<T>): Promise<T> {
  const admin = kafkaOf(servers).admin({ retry: { retries: 1 } });
  try {
    await admin.connect();
    return await use(admin);
  } finally {
    await admin.disconnect();
  }
}
