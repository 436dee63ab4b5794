import { STRATEGIES } from '@shortwire/core/strategy';
import {
  addressRange,
  baseUrl,
  extraScheme,
  integer,
  listOf,
  matching,
  oneOf,
  type Parser,
  path,
  redisUrl,
  text,
  toggle,
} from './parsers.ts';

export interface Setting {
  about: string;
  parse: Parser<unknown>;
  default?: string;
  /** Its value is never shown, and may come from the file that `NAME_FILE` names. */
  secret?: true;
}

const port = integer(0, 65_535);

/** Every setting of the server. `dataDir` is `SHORTWIRE_DATA_DIR` in the environment and `--data-dir` as a flag. */
export const SETTINGS = {
  dataDir: {
    about: 'Folder of the embedded store, click journal and admin key',
    default: './shortwire-data',
    parse: path,
  },
  host: { about: 'Address to listen on', default: '127.0.0.1', parse: text },
  redirectPort: { about: 'Public port, for short links only; 0 picks a free one', default: '8080', parse: port },
  apiPort: {
    about: 'Port of the API, dashboard, health checks and metrics; 0 picks a free one',
    default: '8081',
    parse: port,
  },
  baseUrl: {
    about: 'What short links begin with; may have a path. Unset: http://localhost and the redirect port',
    parse: baseUrl,
  },
  adminKey: {
    about: 'Key that may do everything. Unset: generated in the data folder (embedded only)',
    secret: true,
    parse: matching(/^[\x21-\x7e]+$/, 'must be printable ASCII with no spaces'),
  },
  workers: { about: 'Processes that serve redirects. Unset: half the cores, 1 to 8', parse: integer(1, 256) },
  maxConnections: {
    about: 'Connections that the API, and each redirect worker, keeps open; past it the quietest is closed',
    default: '10000',
    parse: integer(100, 1_000_000),
  },
  trustedProxies: {
    about: 'Addresses or CIDR ranges whose X-Forwarded-For is believed',
    default: '',
    parse: listOf(addressRange),
  },
  logLevel: { about: 'Least level logged', default: 'info', parse: oneOf(['debug', 'info', 'warn', 'error']) },
  drainSeconds: { about: 'Longest time that stopping may take', default: '20', parse: integer(1, 3600) },

  strategy: { about: 'How a code is made when a request does not say', default: 'snowflake', parse: oneOf(STRATEGIES) },
  extraSchemes: {
    about: 'Schemes that destinations may have beside http and https',
    default: '',
    parse: listOf(extraScheme),
  },
  rateLimit: {
    about: 'Requests a second that one key may make to one process; 0 is any',
    default: '20000',
    parse: integer(0, 1_000_000),
  },
  bloomMegabytes: {
    about: "Size of each writer's Bloom filter; 0 turns it off",
    default: '16',
    parse: integer(0, 256),
  },

  cacheMegabytes: { about: "Size of each redirect worker's cache of links", default: '96', parse: integer(1, 4096) },
  journalMegabytes: {
    about: 'Most that unshipped clicks may take on disk',
    default: '16384',
    parse: integer(1, 10_000_000),
  },
  countryDatabase: { about: 'An .mmdb file of countries. Unset: the bundled DB-IP Lite', parse: path },
  clickRetentionDays: { about: 'How long raw clicks stay in their topic', default: '30', parse: integer(1, 36_500) },
  statsDetailDays: {
    about: 'How long breakdowns are kept by quarter of an hour, and not only by 4 hours. Unset: for ever',
    parse: integer(1, 36_500),
  },

  kafkaBrokers: {
    about: 'Kafka brokers, as host:port',
    parse: listOf(matching(/^[\w.-]+:\d{1,5}$/, 'must list brokers as host:port, such as kafka:9092')),
  },
  mongoUrl: {
    about: 'MongoDB replica set or sharded cluster',
    secret: true,
    parse: matching(/^mongodb(\+srv)?:\/\/./, 'must begin with mongodb:// or mongodb+srv://'),
  },
  redisUrl: {
    about: 'Redis server, or any node of a Redis Cluster',
    secret: true,
    parse: redisUrl,
  },
  redisCluster: { about: 'Whether Redis is a Redis Cluster', default: 'false', parse: toggle },
  namespace: {
    about: "Prefix of topics, groups and Redis keys, and the database's name",
    default: 'shortwire',
    parse: matching(/^[\w-]{1,60}$/, 'must be 1 to 60 letters, digits, - and _'),
  },
  kafkaPartitions: { about: 'Partitions of a topic that Shortwire creates', default: '6', parse: integer(1, 1000) },
  kafkaReplication: {
    about: 'Replicas of a topic that Shortwire creates. Unset: the brokers, up to 3',
    parse: integer(1, 10),
  },
  kafkaLinkRetentionDays: {
    about: 'How long link events and dead letters stay in Kafka',
    default: '7',
    parse: integer(1, 36_500),
  },
  kafkaTls: { about: 'Whether to reach Kafka over TLS', default: 'false', parse: toggle },
  kafkaCaFile: { about: "PEM file of the authority behind the brokers' certificates; turns TLS on", parse: path },
  kafkaSaslMechanism: {
    about: 'SASL mechanism',
    default: 'plain',
    parse: oneOf(['plain', 'scram-sha-256', 'scram-sha-512']),
  },
  kafkaUsername: { about: 'SASL user name; turns SASL on', parse: text },
  kafkaPassword: { about: 'SASL password', secret: true, parse: text },
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;

const spell = (name: string, separator: string) => name.replace(/[A-Z]/g, (capital) => separator + capital);
export const variableOf = (name: string): string => `SHORTWIRE_${spell(name, '_').toUpperCase()}`;
export const flagOf = (name: string): string => `--${spell(name, '-').toLowerCase()}`;
