// Redirects a second on one core for each kind of link, and for plain ones while passwords are being guessed.
import { allRoles, type Deployment, loopback } from '@shortwire/infra';
import { type Bench, cores } from '../bench.ts';
import { printFigures, whole } from '../report.ts';
import { Visits } from '../scale/visits.ts';
import { seedLinks } from '../seed.ts';
import { type ShortLink, visitorHeaders } from '../traffic.ts';
import { loadGenerator, rawRequest } from '../wrk.ts';

const GUESSES_A_SECOND = 1000;
const LOCKED_LINKS = 20;
const CHECKED = 50;

interface Kind {
  fields(url: string): object;
  query?: string;
  check(visits: Visits, links: ShortLink[]): Promise<void>;
}

const plain: Kind = { fields: () => ({}), check: (visits, links) => visits.check(links) };

const withEnding = (links: ShortLink[], path: string, ending: string) =>
  links.map(({ code, url }) => ({ code: code + path, url: url + ending }));

const kinds: Record<string, Kind> = {
  Plain: plain,
  Rules: {
    fields: (url) => ({
      rules: [
        { when: { country: ['DE', 'AT'], device: ['desktop'] }, url: `${url}&to=dach` },
        { when: { os: ['ios'] }, url: `${url}&to=ios` },
        { when: { language: ['pt'] }, url: `${url}&to=pt` },
      ],
    }),
    async check(visits, links) {
      await visits.check(links);
      await visits.check(withEnding(links, '', '&to=pt'), { 'accept-language': 'pt-BR' });
    },
  },
  Split: {
    fields: (url) => ({ rules: ['a', 'b'].map((arm) => ({ weight: 1, url: `${url}&arm=${arm}` })) }),
    async check(visits, links) {
      const arms = new Set<string | undefined>();
      for (const { code, url } of links) arms.add((await visits.follow(code))?.replace(url, ''));
      if ([...arms].sort().join('') !== '&arm=a&arm=b') throw new Error(`A split led to ${[...arms]}`);
    },
  },
  'Click limit': { ...plain, fields: () => ({ maxClicks: 1e9 }) },
  Forwarding: {
    fields: () => ({ forwardQuery: true }),
    query: '?gclid=EAIaIQobChMI',
    check: (visits, links) => visits.check(withEnding(links, '?a=%20', '&a=%20')),
  },
};

/** From many addresses. A guess that got in would show as a click too many. */
async function guesser(bench: Bench, deployment: Deployment) {
  const locked = await seedLinks(deployment, LOCKED_LINKS, () => ({ password: 'correct horse' }));
  const port = deployment.process('read').redirectPort;
  const form = { Host: `${loopback}:${port}`, 'Content-Type': 'application/x-www-form-urlencoded' };
  const requests = Array.from({ length: 10_000 }, (_, n) =>
    rawRequest('POST', `/${locked[n % LOCKED_LINKS]?.code}`, { ...visitorHeaders(n), ...form }, `password=guess${n}`),
  );
  return loadGenerator(bench, port, requests).prepare({ rate: GUESSES_A_SECOND, mayFail: true });
}

async function measure(bench: Bench, deploymentKind: Deployment['kind'], linkCount: number) {
  const settings = { SHORTWIRE_WORKERS: 1, SHORTWIRE_TRUSTED_PROXIES: loopback };
  const deployment = await bench.deployment(deploymentKind, settings);
  const isCluster = deploymentKind === 'cluster';
  if (isCluster) await deployment.start(['write', 'query', 'projector'], { cpu: cores.load });
  await deployment.start(isCluster ? ['read'] : allRoles, { cpu: cores.measured });
  // A chat app's preview of a link with a limit gets a page, and is no click.
  const visits = await Visits.begin(bench, deployment, { bots: false });

  async function roundOf(name: string, { fields, query = '', check }: Kind, meanwhile?: () => Promise<unknown>) {
    const links = await seedLinks(deployment, linkCount, fields);
    let turn = 0;
    const fill = () => links[turn++ % links.length]?.code + query;
    await visits.sustained({ fill, seconds: 1 });
    return async () => {
      const [{ rate }] = await Promise.all([visits.sustained({ fill }), meanwhile?.()]);
      await check(visits, links.slice(0, CHECKED));
      console.error(`  ${deploymentKind}, ${name}: ${whole(rate)}/s`);
      return { name, rate };
    };
  }

  const rounds = [];
  for (const [name, kind] of Object.entries(kinds)) rounds.push(await roundOf(name, kind));
  const guess = await guesser(bench, deployment);
  let guesses = 0;
  rounds.push(
    await roundOf('Plain, during guesses', plain, async () => {
      guesses += (await guess()).answered;
    }),
  );
  const figures = (await bench.medianRounds(rounds)).map(({ name, rate }) => ({
    name: `${name}, a second`,
    value: rate,
  }));
  if (isCluster) await deployment.start(['analytics']);
  return [
    ...figures,
    { name: 'Guesses answered', value: guesses },
    { name: 'Clicks, all counted', value: await visits.counted() },
  ];
}

export default async function linkKinds(bench: Bench): Promise<void> {
  const { links = 1000, connections, rounds, duration } = bench.options;
  console.log(`${whole(links)} links of each kind, ${connections} connections, median of ${rounds} × ${duration} s`);
  const subjects = { embedded: 'embedded', cluster: 'cluster' } as const;
  printFigures(await bench.eachSubject(subjects, (kind) => measure(bench, kind, Math.max(links, CHECKED))));
}
