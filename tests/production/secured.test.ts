import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deployment, killAll, send, startSecuredCluster } from '@shortwire/infra';
import { describeCluster, eventually, tempDir } from '../support/index.ts';

const [password, wrong] = [1, 2].map(() => randomBytes(12).toString('hex'));
const dir = tempDir();
const namespace = 'secured';

describeCluster('servers that want TLS, passwords and rights', () => {
  const servers = [];
  let access;
  let deployment;

  beforeAll(async () => {
    access = await startSecuredCluster(dir, namespace, { username: 'app', password }, servers);
    deployment = new Deployment({ dir, namespace, settings: { ...access, SHORTWIRE_LOG_LEVEL: 'debug' } });
  }, 180_000);
  afterAll(() => killAll([...(deployment?.processes ?? []), ...servers]));

  const start = (roles, settings, wait = true) =>
    deployment.start(roles, { wait, settings: { SHORTWIRE_DATA_DIR: tempDir(), SHORTWIRE_WORKERS: 1, ...settings } });

  function expectNoSecret(text) {
    for (const secret of [password, wrong, deployment.adminKey]) expect(text).not.toContain(secret);
  }

  test('every role works with the least rights, on topics made beforehand, by each SASL mechanism', async () => {
    const file = join(dir, 'password');
    writeFileSync(file, `${password}\n`);
    const [, , projector] = await Promise.all([
      start(['write', 'query'], { SHORTWIRE_KAFKA_PASSWORD: undefined, SHORTWIRE_KAFKA_PASSWORD_FILE: file }),
      start(['read'], {
        SHORTWIRE_KAFKA_SASL_MECHANISM: 'scram-sha-256',
        SHORTWIRE_REDIS_URL: access.SHORTWIRE_REDIS_URL.replace('app:', ':'),
      }),
      start(['projector', 'analytics'], { SHORTWIRE_KAFKA_SASL_MECHANISM: 'SCRAM-SHA-512' }),
    ]);
    const { body: link } = await deployment.api('POST', '/v1/links', { url: 'https://example.com/secured' });
    expect((await deployment.visit(`/${link.code}`)).headers.location).toBe(link.url);
    await eventually(async () => {
      expect((await deployment.api('GET', `/v1/links/${link.code}/stats`)).body.clicks).toBe(1);
      expect(await projector.metric('shortwire_projected_events_total')).toBeGreaterThan(0);
    });
    await killAll(deployment.processes);
    for (const each of deployment.processes) expectNoSecret(each.output());
  });

  const spoil = (name) => ({ [name]: access[name].replace(password, wrong) });
  const omit = (name) => ({ [name]: access[name].replace(`app:${password}@`, '') });
  const scram = { SHORTWIRE_KAFKA_SASL_MECHANISM: 'scram-sha-512' };

  test.each([
    [
      'a wrong PLAIN password',
      'write',
      () => spoil('SHORTWIRE_KAFKA_PASSWORD'),
      /Kafka refused the user name or password/,
    ],
    [
      'a wrong SCRAM password',
      'analytics',
      () => ({ ...spoil('SHORTWIRE_KAFKA_PASSWORD'), ...scram }),
      /Kafka refused/,
    ],
    [
      'an unknown authority',
      'analytics',
      () => ({ SHORTWIRE_KAFKA_CA_FILE: '', SHORTWIRE_KAFKA_TLS: 'true' }),
      /certificate is not trusted/,
    ],
    [
      'a wrong MongoDB password',
      'read',
      () => spoil('SHORTWIRE_MONGO_URL'),
      /MongoDB refused the user name or password/,
    ],
    ['no MongoDB password', 'query', () => omit('SHORTWIRE_MONGO_URL'), /MongoDB needs a user/],
    ['a wrong Redis password', 'read', () => spoil('SHORTWIRE_REDIS_URL'), /Redis refused the user name or password/],
    ['no Redis password', 'projector', () => omit('SHORTWIRE_REDIS_URL'), /Redis refused/],
  ])('with %s, %s is not ready and says why', async (_, role, settings, cause) => {
    const node = await start([role], settings(), false);
    const answer = await eventually(async () => {
      const refused = await send(node.apiPort, '/readyz');
      expect(refused).toMatchObject({ status: 503, text: expect.stringMatching(cause) });
      expect(node.output()).toMatch(cause);
      return refused;
    });
    expect(await node.metric('shortwire_ready')).toBe(0);
    await node.kill();
    expectNoSecret(node.output() + answer.text);
  });

  test('a topic that is missing and may not be created is named', async () => {
    const node = await start(['write'], { SHORTWIRE_NAMESPACE: 'other' }, false);
    await eventually(() => expect(node.output()).toMatch(/can neither see nor create the topic other\.links\.v1/));
  });
});
