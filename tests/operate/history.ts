import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/index.ts';

const browser = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0' };

/** Gives an installation something of everything that a backup must carry, under an owner of its own. */
export async function populate(deployment) {
  const { key } = (await deployment.api('POST', '/v1/keys', { name: 'ci', owner: 'ann', role: 'writer' })).body;
  const call = async (target, method, path, body, headers) => {
    const answer = await target.api(method, `/v1${path}`, body, { key, headers });
    expect(answer.status).toBeLessThan(300);
    return answer.body;
  };
  const make = (name, fields) => call(deployment, 'POST', '/links', { url: `https://example.com/${name}`, ...fields });
  const repeatable = (target) =>
    call(target, 'POST', '/links', { url: 'https://example.com/once', reuse: false }, { 'idempotency-key': 'k' });

  await deployment.api('POST', '/v1/domains', { host: 'go.example' });
  for (const alias of ['plain', 'edited', 'deleted', 'purged']) await make(alias, { alias, tags: ['old'] });
  await make('limited', { alias: 'limited', maxClicks: 3 });
  await make('locked', { alias: 'locked', password: 'open sesame', title: 'a\u2028b 東京' });
  await make('elsewhere', { alias: 'plain', domain: 'go.example' });
  const [reused, counted, once] = [
    await make('reused'),
    await make('counted', { strategy: 'sequential' }),
    await repeatable(deployment),
  ];
  const visits = ['plain', 'plain', 'plain', 'limited', 'limited', 'edited'];
  for (const code of visits) await deployment.visit(`/${code}`, { headers: browser });
  await call(deployment, 'PATCH', '/links/edited', { url: 'https://example.com/moved' });
  await call(deployment, 'DELETE', '/links/deleted');
  await call(deployment, 'DELETE', '/links/purged');
  await make('purged-again', { alias: 'purged', tags: ['old'] });
  await call(deployment, 'DELETE', '/links/purged?purge=true');
  await eventually(async () => expect((await call(deployment, 'GET', '/stats')).clicks).toBe(visits.length));

  /** Checks that another installation carries on where this one was. */
  async function goesOn(target) {
    const remake = (name, fields) => call(target, 'POST', '/links', { url: `https://example.com/${name}`, ...fields });
    const status = async (code, outgoing) => (await target.visit(`/${code}`, { headers: browser, ...outgoing })).status;
    expect((await remake('reused')).code).toBe(reused.code);
    expect((await repeatable(target)).code).toBe(once.code);
    const next = await remake('next', { strategy: 'sequential' });
    expect(next.code).not.toBe(counted.code);
    expect(Number(next.id)).toBeGreaterThan(Number(once.id));
    expect([await status('limited'), await status('limited'), await status('deleted'), await status('purged')]).toEqual(
      [302, 410, 410, 410],
    );
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    expect(await status('locked', { method: 'POST', headers: form, body: 'password=open+sesame' })).toBe(303);
    await eventually(async () => expect((await call(target, 'GET', '/stats')).clicks).toBe(visits.length + 2));
  }

  return { key, clicks: visits.length, goesOn };
}

/** All that the API says of that owner's links, bar the address of the installation and the time of asking. */
export async function portrait(deployment, { key }) {
  const paths = ['/links', '/links?q=東京', '/links?tag=old', '/links/edited/history', '/links/plain/stats', '/stats'];
  const answers = await Promise.all([
    ...paths.map((path) => deployment.api('GET', encodeURI(`/v1${path}`), undefined, { key })),
    ...['/v1/keys', '/v1/domains'].map((path) => deployment.api('GET', path)),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 200));
  return answers.map(({ text }) => {
    const { from, to, series, ...rest } = JSON.parse(text.replaceAll(/127\.0\.0\.1:\d+/g, 'host'));
    return { ...rest, series: series?.filter(({ clicks }) => clicks > 0) };
  });
}

/** Runs work while the admin makes links and follows each once. The first is made before the work begins. */
export async function whileWriting(deployment, work) {
  const made = [];
  async function one() {
    const { body } = await deployment.api('POST', '/v1/links', { url: 'https://example.com/busy', reuse: false });
    expect((await deployment.visit(`/${body.code}`)).status).toBe(302);
    made.push(body);
  }
  await one();
  let ended = false;
  const [results] = await Promise.all([
    work().finally(() => {
      ended = true;
    }),
    (async () => {
      while (!ended) await one().then(() => sleep(20));
    })(),
  ]);
  return { results, made };
}
