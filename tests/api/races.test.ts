import { onDeployment } from '../support/index.ts';
import { expectProblem, freshUrl, idempotent, linkPath, newClient } from './client.ts';

const RACERS = 200;

function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

const statuses = (answers) => tally(answers.map(({ status }) => status));

function races(deployment) {
  let owner;
  beforeEach(async () => {
    owner = await newClient(deployment);
  });

  /** Sends requests all at once, to each write process in turn. */
  function race(send, count = RACERS) {
    const writers = deployment.processes.filter(({ roles }) => roles.includes('write'));
    return Promise.all(Array.from({ length: count }, (_, n) => send({ via: writers[n % writers.length] }, n)));
  }
  const stored = async () => (await owner.get('/v1/links?limit=1000')).body.links;

  test('an alias has one winner', async () => {
    const answers = await race((via) => owner.post('/v1/links', { url: freshUrl(), alias: 'prize' }, via));
    expect(statuses(answers)).toEqual({ 201: 1, 409: RACERS - 1 });
    expect(await stored()).toEqual([answers.find(({ status }) => status === 201).body]);
  });

  test.each(['snowflake', 'sequential', 'sha256'])('a URL gets one %s link', async (strategy) => {
    const url = freshUrl();
    const answers = await race((via) => owner.post('/v1/links', { url, strategy }, via));
    expect(statuses(answers)).toEqual({ 201: 1, 200: RACERS - 1 });
    expect(Object.keys(tally(answers.map(({ body }) => body.id)))).toEqual((await stored()).map(({ id }) => id));
  });

  test.each([{ reuse: false }, { alias: 'keyed' }, {}])('an idempotency key gets one link for %j', async (fields) => {
    const [body, key] = [{ url: freshUrl(), ...fields }, idempotent()];
    const answers = await race((via) => owner.post('/v1/links', body, { ...via, ...key }));
    expect(statuses(answers)).toEqual({ 201: RACERS });
    expect(Object.keys(tally(answers.map(({ body }) => body.id)))).toEqual((await stored()).map(({ id }) => id));
  });

  test('of many bodies with one key, one wins', async () => {
    const key = idempotent();
    const answers = await race((via) => owner.post('/v1/links', { url: freshUrl() }, { ...via, ...key }));
    expect(statuses(answers)).toEqual({ 201: 1, 422: RACERS - 1 });
    expect(await stored()).toHaveLength(1);
  });

  test('a batch sent many times with one key is made once', async () => {
    const [url, key] = [freshUrl(), idempotent()];
    const links = [{ url }, { url, alias: 'batched' }, ...Array(18).fill({ url, reuse: false })];
    const answers = await race((via) => owner.batch(links, { ...via, ...key }), 20);
    for (const results of answers) expect(results).toEqual(answers[0]);
    expect(statuses(answers[0])).toEqual({ 201: 20 });
    expect(await stored()).toHaveLength(20);
  });

  test.each(['snowflake', 'sequential'])('different URLs get different %s codes', async (strategy) => {
    const answers = await race((via) => owner.post('/v1/links', { url: freshUrl(), strategy }, via));
    expect(statuses(answers)).toEqual({ 201: RACERS });
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(RACERS);
    expect(new Set((await stored()).map(({ code }) => code)).size).toBe(RACERS);
  });

  test('one edit wins with If-Match, and none is lost without', async () => {
    const path = linkPath(await owner.create());
    const headers = { 'if-match': '"1"' };
    const guarded = await race((via, n) => owner.patch(path, { title: `guarded ${n}` }, { ...via, headers }));
    expect(statuses(guarded)).toEqual({ 200: 1, 412: RACERS - 1 });
    expect(statuses(await race((via, n) => owner.patch(path, { title: `free ${n}` }, via), 30))).toEqual({ 200: 30 });
    expect((await owner.get(path)).body.version).toBe(32);
  });

  test('a restarted writer knows the URLs, aliases and keys from before, and repeats no id', async () => {
    const [keyed, key] = [{ url: freshUrl(), reuse: false }, idempotent()];
    const [plain, aliased] = [await owner.create(), await owner.create({ alias: 'kept' })];
    const first = await owner.post('/v1/links', keyed, key);
    await deployment.process('write').kill();
    await deployment.processes[0].start();
    expect(await owner.post('/v1/links', { url: plain.url })).toMatchObject({ status: 200, body: plain });
    expect(await owner.post('/v1/links', keyed, key)).toMatchObject({ status: 201, body: first.body });
    expectProblem(await owner.post('/v1/links', { url: aliased.url, alias: 'kept' }), 409, 'alias_taken');
    expect(Number((await owner.create()).id)).toBeGreaterThan(Number(first.body.id));
  });
}

onDeployment('embedded', 'racing requests', races, { processes: [['write', 'query']] });

onDeployment(
  'cluster',
  'racing requests over two write processes',
  (deployment) => {
    beforeAll(() => deployment.start(['write'], { settings: { SHORTWIRE_BLOOM_MEGABYTES: 0 } }));
    races(deployment);

    test('a process says which role a call needs, and still describes the whole API', async () => {
      const via = deployment.processes[1];
      expectProblem(await deployment.api('GET', '/v1/links', undefined, { via }), 421, 'role_not_served', /"query"/);
      const described = await deployment.api('GET', '/v1/openapi.json', undefined, { via });
      expect(described.body).toEqual((await deployment.api('GET', '/v1/openapi.json')).body);
    });

    test('a domain added on one process works at once on the other', async () => {
      const [first, via] = deployment.processes;
      await deployment.api('POST', '/v1/links', { url: freshUrl() }, { via });
      await deployment.api('POST', '/v1/domains', { host: 'new.example' }, { via: first });
      const made = await deployment.api('POST', '/v1/links', { url: freshUrl(), domain: 'new.example' }, { via });
      expect(made.status).toBe(201);
    });
  },
  { processes: [['write', 'query']] },
);
