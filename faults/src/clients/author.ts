import { randomUUID } from 'node:crypto';
import type { Code, Version } from '../history.ts';
import type { Random } from '../random.ts';
import { now } from '../timeline.ts';
import type { Trial } from '../trial.ts';
import { insist } from './ask.ts';
import { pickCode, visit } from './visitor.ts';

interface Link {
  id: string;
  code: string;
  url: string;
  maxClicks: number | null;
}

export const BATCH = 50;
const STRATEGIES = ['snowflake', 'snowflake', 'sequential', 'crc32', 'random'];

/** Makes, edits and deletes links. Idempotency keys and If-Match make each write safe to repeat until it is answered. */
export function author(trial: Trial, random: Random) {
  const { history, findings, stage } = trial;
  let serial = 0;
  const newUrl = () => `https://example.com/${serial++}`;

  const draft = () => ({
    url: newUrl(),
    forwardQuery: true,
    strategy: random.pick(STRATEGIES),
    maxClicks: random.percent(4) ? random.between(1, 12) : undefined,
  });

  const post = <Body = Link>(path: string, body: unknown) =>
    insist<Body>(trial, random, { method: 'POST', path, body, headers: { 'idempotency-key': randomUUID() } });

  function note({ id, code, url, maxClicks }: Link): Code {
    const limit = maxClicks === null ? undefined : { most: maxClicks, redirects: 0, doubtful: 0, refusals: 0 };
    const link = { code, limit, versions: [{ url, id, acknowledgedAt: now() }] };
    history.codes.push(link);
    return link;
  }

  async function write(link: Code, version: Version) {
    const path = `/v1/links/${link.code}`;
    const headers = { 'if-match': `"${link.versions.length}"` };
    const isGone = link.versions.at(-1)?.url === null;
    const { url } = version;
    link.versions.push(version);
    if (isGone) {
      const { status, body } = await post('/v1/links', { url, alias: link.code, forwardQuery: true });
      version.id = body.id;
      return status === 201;
    }
    const request = url === null ? { method: 'DELETE' } : { method: 'PATCH', body: { url } };
    const { status, repeated } = await insist(trial, random, { ...request, path, headers });
    return status < 300 || (repeated && status === (url === null ? 404 : 412));
  }

  return {
    async create() {
      const { status, body, text } = await post('/v1/links', draft());
      if (status !== 201) return findings.add('sound', `A new link got ${text}`);
      const link = note(body);
      await Promise.all(stage.having('read').map((node) => visit(trial, node, link)));
    },

    async createBatch() {
      const links = Array.from({ length: BATCH }, draft);
      const { body, text } = await post<{ results?: { link?: Link }[] }>('/v1/links/batch', { links });
      for (const { link } of body.results ?? [{}]) {
        if (link) note(link);
        else findings.add('sound', `A batch got ${text.slice(0, 300)}`);
      }
    },

    async raceForAlias() {
      const alias = `race-${serial++}`;
      const claim = () => post('/v1/links', { url: newUrl(), alias, forwardQuery: true });
      const answers = await Promise.all([claim(), claim(), claim()]);
      const statuses = answers.map(({ status }) => status).sort();
      if (statuses.join() !== '201,409,409') findings.add('unique', `Three claims on ${alias} got ${statuses}`);
      const winner = answers.find(({ status }) => status === 201);
      if (winner) note(winner.body);
    },

    /** Edits a link or deletes it, or takes a deleted code again. */
    async change() {
      const link = pickCode(history.codes, random);
      if (!link || link.isChanging || link.limit) return;
      const last = link.versions.at(-1) as Version;
      const url = last.url !== null && random.percent(10) ? null : newUrl();
      const version = { url, id: last.id, acknowledgedAt: Infinity };
      link.isChanging = true;
      if (!(await write(link, version))) {
        return findings.add('durable', `/${link.code} refused its version ${link.versions.length}`);
      }
      version.acknowledgedAt = now();
      link.isChanging = false;
    },
  };
}
