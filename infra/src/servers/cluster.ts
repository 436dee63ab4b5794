import { join } from 'node:path';
import { killAll, type Placement } from '../managed-process.ts';
import { type KafkaOptions, startKafka } from './kafka.ts';
import { type MongoOptions, startMongo } from './mongo.ts';
import { type RedisOptions, startRedis } from './redis.ts';

/** Where the three servers are. `kafkaBrokers` is comma-separated. */
export interface ClusterServers {
  kafkaBrokers: string;
  mongoUrl: string;
  redisUrl: string;
}

export interface ClusterOptions extends Placement {
  dir: string;
  kafka?: Omit<KafkaOptions, 'dir'>;
  mongo?: Omit<MongoOptions, 'dir'>;
  redis?: Omit<RedisOptions, 'dir'>;
}

/** The three as environment variables. */
export function clusterSettings(servers: ClusterServers, prefix = 'SHORTWIRE_'): Record<string, string> {
  return {
    [`${prefix}KAFKA_BROKERS`]: servers.kafkaBrokers,
    [`${prefix}MONGO_URL`]: servers.mongoUrl,
    [`${prefix}REDIS_URL`]: servers.redisUrl,
  };
}

/** Starts Kafka, MongoDB and Redis, or none of them and says what is wrong with each. */
export async function startCluster({ dir, detached, cpu, ...options }: ClusterOptions) {
  const starting = [
    startKafka({ dir: join(dir, 'kafka'), detached, cpu, ...options.kafka }),
    startMongo({ dir: join(dir, 'mongo'), detached, cpu, ...options.mongo }),
    startRedis({ dir: join(dir, 'redis'), detached, cpu, ...options.redis }),
  ] as const;
  const outcomes = await Promise.allSettled(starting);
  const processes = outcomes.flatMap((each) => (each.status === 'fulfilled' ? each.value.processes : []));
  const failures = outcomes.flatMap((each) => (each.status === 'rejected' ? [each.reason.message] : []));
  if (failures.length > 0) {
    await killAll(processes);
    throw new Error([...failures, 'With Docker, `docker compose up` runs the whole cluster instead.'].join('\n'));
  }
  const [kafka, mongo, redis] = await Promise.all(starting);
  const servers: ClusterServers = { kafkaBrokers: kafka.brokers, mongoUrl: mongo.url, redisUrl: redis.url };
  return { servers, kafka, mongo, redis, processes };
}

/** The servers that the three `SHORTWIRE_TEST_` variables name, if they are set. */
export function testServers(): ClusterServers | undefined {
  const {
    SHORTWIRE_TEST_KAFKA_BROKERS: kafkaBrokers,
    SHORTWIRE_TEST_MONGO_URL: mongoUrl,
    SHORTWIRE_TEST_REDIS_URL: redisUrl,
  } = process.env;
  if (kafkaBrokers && mongoUrl && redisUrl) return { kafkaBrokers, mongoUrl, redisUrl };
  if (!kafkaBrokers && !mongoUrl && !redisUrl) return undefined;
  throw new Error('Set all of SHORTWIRE_TEST_KAFKA_BROKERS, _MONGO_URL and _REDIS_URL, or none of them.');
}
