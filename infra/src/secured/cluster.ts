import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ManagedProcess } from '../managed-process.ts';
import { startMongo, withMongo } from '../servers/mongo.ts';
import { startRedis } from '../servers/redis.ts';
import { type Login, startSecuredKafka } from './kafka.ts';

const withLogin = (url: string, { username, password }: Login) => url.replace('//', `//${username}:${password}@`);

/** Its user has `readWrite` on the one database. MongoDB lets a local client make the first user. */
async function startSecuredMongo(dir: string, database: string, login: Login, started: ManagedProcess[]) {
  const keyFile = join(dir, 'keyfile');
  mkdirSync(dir, { recursive: true });
  writeFileSync(keyFile, randomBytes(32).toString('hex'), { mode: 0o400 });
  const { url, processes } = await startMongo({ dir, args: ['--keyFile', keyFile] });
  const root = { username: 'root', password: randomBytes(12).toString('hex') };
  const createUser = (as: string, { username, password }: Login, role: object) =>
    withMongo(as, (client) => client.db('admin').command({ createUser: username, pwd: password, roles: [role] }));
  started.push(...processes);
  await createUser(url, root, { role: 'root', db: 'admin' });
  await createUser(withLogin(url, root), login, { role: 'readWrite', db: database });
  return withLogin(url, login);
}

/**
 * Kafka, MongoDB and Redis, each with a password and the least rights. Resolves to the settings that get into them.
 * Each process is added to `started`, for the caller to end whether or not all goes well.
 */
export async function startSecuredCluster(dir: string, namespace: string, login: Login, started: ManagedProcess[]) {
  const redisUser = ['--user', login.username, 'on', `>${login.password}`, `~${namespace}:*`, '+@all', '-@admin'];
  const redis = await startRedis({ dir: join(dir, 'redis'), args: ['--requirepass', login.password, ...redisUser] });
  started.push(...redis.processes);
  const starts = [
    startSecuredKafka(join(dir, 'kafka'), namespace, login, started),
    startSecuredMongo(join(dir, 'mongo'), namespace, login, started),
  ] as const;
  await Promise.allSettled(starts);
  const [kafka, mongoUrl] = await Promise.all(starts);
  return {
    SHORTWIRE_KAFKA_BROKERS: kafka.brokers,
    SHORTWIRE_KAFKA_CA_FILE: kafka.caFile,
    SHORTWIRE_KAFKA_USERNAME: login.username,
    SHORTWIRE_KAFKA_PASSWORD: login.password,
    SHORTWIRE_MONGO_URL: mongoUrl,
    SHORTWIRE_REDIS_URL: withLogin(redis.url, login),
  };
}
