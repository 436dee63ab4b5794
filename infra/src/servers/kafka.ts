import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ManagedProcess, type Placement, startAll } from '../managed-process.ts';
import { freePorts, loopback } from '../ports.ts';
import { kafkaClassPath, requireProgram, run } from './programs.ts';

export interface KafkaOptions extends Placement {
  dir: string;
  /** One broker on each. Default: one, on a free port. */
  ports?: number[];
  /** One for each broker. */
  controllerPorts?: number[];
  /** Broker settings, over ours. */
  properties?: Record<string, string | number | boolean>;
  /** More arguments for formatting the storage, such as SCRAM users. */
  formatArgs?: string[];
}

const CLUSTER_ID = 'c2hvcnR3aXJlLWxvY2FsAA';
const logConfig = fileURLToPath(new URL('../../kafka/log4j2.properties', import.meta.url));

// A quick start and a small footprint matter more here than peak throughput.
const jvm = ['-Xms64m', '-Xmx768m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'];
const light = {
  'num.network.threads': 2,
  'num.io.threads': 2,
  'offsets.topic.num.partitions': 1,
  'group.initial.rebalance.delay.ms': 0,
  'log.cleaner.dedupe.buffer.size': 4 << 20,
  'log.index.size.max.bytes': 1 << 20,
  'log.segment.delete.delay.ms': 1000,
};

/** Apache Kafka in KRaft mode, each node both broker and controller. */
export async function startKafka({ dir, properties, formatArgs = [], ...options }: KafkaOptions) {
  const java = requireProgram('java', 'to run Kafka (version 17 or later)');
  const javaArgs = [...jvm, `-Dlog4j2.configurationFile=${logConfig}`, '-cp', await kafkaClassPath()];
  const ports = options.ports ?? (await freePorts(1));
  const controllerPorts = options.controllerPorts ?? (await freePorts(ports.length));
  const replicas = Math.min(ports.length, 3);

  async function prepare(port: number, id: number): Promise<ManagedProcess> {
    const home = join(dir, String(id));
    const file = join(home, 'server.properties');
    const config = {
      ...light,
      'process.roles': 'broker,controller',
      'node.id': id,
      listeners: `PLAINTEXT://${loopback}:${port},CONTROLLER://${loopback}:${controllerPorts[id]}`,
      'advertised.listeners': `PLAINTEXT://${loopback}:${port}`,
      'controller.listener.names': 'CONTROLLER',
      'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT',
      'controller.quorum.voters': controllerPorts.map((each, voter) => `${voter}@${loopback}:${each}`).join(),
      'log.dirs': join(home, 'data'),
      'auto.create.topics.enable': false,
      'default.replication.factor': replicas,
      'min.insync.replicas': Math.max(replicas - 1, 1),
      'offsets.topic.replication.factor': replicas,
      ...properties,
    };
    mkdirSync(home, { recursive: true });
    const lines = Object.entries(config).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(file, lines.join(''));
    const format = ['kafka.tools.StorageTool', 'format', '--ignore-formatted', '-t', CLUSTER_ID, '-c', file];
    await run(java, [...javaArgs, ...format, ...formatArgs]);
    return new ManagedProcess({
      ...options,
      name: `Kafka on port ${port}`,
      command: java,
      args: [...javaArgs, 'kafka.Kafka', file],
      logFile: join(home, 'kafka.log'),
      ready: (output) => output.includes('Kafka Server started'),
    });
  }

  const processes = await Promise.all(ports.map(prepare));
  await startAll(processes);
  return { brokers: ports.map((port) => `${loopback}:${port}`).join(), processes };
}
