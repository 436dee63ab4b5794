export { eventually } from './eventually.ts';
export { killAll, ManagedProcess, pinned } from './managed-process.ts';
export { freePort, freePorts, loopback } from './ports.ts';
export { type ClusterServers, clusterSettings, startCluster } from './servers/cluster.ts';
export { startKafka } from './servers/kafka.ts';
export { startMongo } from './servers/mongo.ts';
export { requireProgram, run } from './servers/programs.ts';
export { startRedis } from './servers/redis.ts';
