import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import kafkajs from 'kafkajs';
import { eventually } from '../eventually.ts';
import type { ManagedProcess } from '../managed-process.ts';
import { freePort, loopback } from '../ports.ts';
import { startKafka } from '../servers/kafka.ts';
import { requireProgram, run } from '../servers/programs.ts';

const { AclOperationTypes: Operation, AclPermissionTypes, AclResourceTypes: Resource, ResourcePatternTypes } = kafkajs;

export interface Login {
  username: string;
  password: string;
}

async function makeCertificate(dir: string) {
  const [key, caFile, keyStore] = [join(dir, 'key.pem'), join(dir, 'ca.pem'), join(dir, 'broker.pem')];
  mkdirSync(dir, { recursive: true });
  await run(requireProgram('openssl', "to make Kafka's certificate"), [
    ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', caFile],
    ...['-subj', '/CN=kafka', '-addext', `subjectAltName=IP:${loopback}`],
  ]);
  writeFileSync(keyStore, readFileSync(key, 'utf8') + readFileSync(caFile, 'utf8'));
  return { caFile, keyStore };
}

/** The rights that docs/deploying.md asks for, and the topics. The user may create none. */
async function provide(broker: string, namespace: string, { username }: Login) {
  const grant = (resourceType: number, operation: number) => ({
    resourceType,
    operation,
    resourceName: `${namespace}.`,
    resourcePatternType: ResourcePatternTypes.PREFIXED,
    principal: `User:${username}`,
    host: '*',
    permissionType: AclPermissionTypes.ALLOW,
  });
  const acl = [grant(Resource.TOPIC, Operation.READ), grant(Resource.TOPIC, Operation.WRITE)];
  const topics = ['links', 'clicks', 'dead-letters'].map((name) => ({
    topic: `${namespace}.${name}.v1`,
    numPartitions: 2,
  }));
  const admin = new kafkajs.Kafka({ brokers: [broker], logLevel: kafkajs.logLevel.NOTHING }).admin();
  try {
    await eventually(() => admin.connect());
    await admin.createAcls({ acl: [...acl, grant(Resource.GROUP, Operation.READ)] });
    await admin.createTopics({ topics, waitForLeaders: false });
  } finally {
    await admin.disconnect();
  }
}

/** A broker that takes SASL (PLAIN and both SCRAMs) over TLS, and enforces ACLs. Its administrator has a port apart. */
export async function startSecuredKafka(dir: string, namespace: string, login: Login, started: ManagedProcess[]) {
  const { caFile, keyStore } = await makeCertificate(dir);
  const [adminPort, controllerPort, port] = [await freePort(), await freePort(), await freePort()];
  const advertised = `PLAINTEXT://${loopback}:${adminPort},CLIENTS://${loopback}:${port}`;
  const scram = ['SCRAM-SHA-256', 'SCRAM-SHA-512'];
  const jaas = (mechanism: string, module: string) => [
    `listener.name.clients.${mechanism.toLowerCase()}.sasl.jaas.config`,
    `org.apache.kafka.common.security.${module};`,
  ];
  const { brokers, processes } = await startKafka({
    dir,
    ports: [adminPort],
    controllerPorts: [controllerPort],
    formatArgs: scram.flatMap((name) => ['--add-scram', `${name}=[name=${login.username},password=${login.password}]`]),
    properties: {
      listeners: `${advertised},CONTROLLER://${loopback}:${controllerPort}`,
      'advertised.listeners': advertised,
      'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,CLIENTS:SASL_SSL',
      'ssl.keystore.type': 'PEM',
      'ssl.keystore.location': keyStore,
      'sasl.enabled.mechanisms': ['PLAIN', ...scram].join(),
      'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
      'super.users': 'User:ANONYMOUS',
      ...Object.fromEntries([
        jaas('PLAIN', `plain.PlainLoginModule required user_${login.username}="${login.password}"`),
        ...scram.map((name) => jaas(name, 'scram.ScramLoginModule required')),
      ]),
    },
  });
  started.push(...processes);
  await provide(brokers, namespace, login);
  return { brokers: `${loopback}:${port}`, caFile };
}
