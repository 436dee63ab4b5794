import { eventually } from '@shortwire/infra';
import type { PromiseName } from '../findings.ts';
import type { Trial } from '../trial.ts';
import { readTopic } from './topics.ts';

interface Page {
  links: { id: string; code: string; clicks: number }[];
  nextCursor: string | null;
}

export type ClickCounts = Awaited<ReturnType<typeof checkClicksTopic>>;

/** Traces each click on the topic to its visit: an answered visit must have exactly one, under however many repeats. */
export async function checkClicksTopic({ stage, history, timeline, findings }: Trial) {
  const identities = new Array<string | undefined>(history.visits.length);
  const counts = { byLink: new Map<string, number>(), clicks: 0, repeats: 0, inFlight: 0, lostToFullDisk: 0 };

  await readTopic(stage, 'clicks', ({ source, id, data }) => {
    const number = Number(/\?visit=(\d+)$/.exec(data.url)?.[1]);
    const identity = `${source.slice(-12)} ${id}`;
    if (history.visits[number]?.what !== `GET /${data.code}`) {
      findings.add('counted', `Nobody made the click on /${data.code} that went to ${data.url}`);
    } else if (identities[number] === undefined) {
      identities[number] = identity;
      counts.clicks++;
      counts.byLink.set(data.linkId, (counts.byLink.get(data.linkId) ?? 0) + 1);
    } else if (identities[number] === identity) counts.repeats++;
    else findings.add('counted', `One visit to /${data.code} became two clicks`);
  });

  for (const [number, visit] of history.visits.entries()) {
    const isPublished = identities[number] !== undefined;
    if (isPublished === (visit.status === 302)) continue;
    if (!isPublished && timeline.had(visit.node, ['diskFull'], visit)) counts.lostToFullDisk++;
    else if (isPublished && visit.error && timeline.had(visit.node, ['killed'], visit)) counts.inFlight++;
    else {
      const verdict = `got ${visit.status ?? visit.error} and ${isPublished ? 'a' : 'no'} click`;
      findings.add('counted', `${visit.what} on ${stage.nameOf(visit.node)} ${verdict} ${timeline.describe(visit)}`);
    }
  }
  return counts;
}

/** The stats must equal the topic, in all and for each link. The listing must have every link that is not deleted. */
export async function checkStats({ stage, history, findings }: Trial, counts: ClickCounts, promise: PromiseName) {
  const { deployment } = stage;
  let total = 0;
  const hasCaughtUp = async () => {
    total = (await deployment.api<{ clicks: number }>('GET', '/v1/stats')).body.clicks;
    return total >= counts.clicks;
  };
  await eventually(hasCaughtUp, { timeoutMs: 90_000, intervalMs: 500 }).catch(() => {});
  if (total !== counts.clicks) findings.add(promise, `The stats have ${total} clicks, and the topic ${counts.clicks}`);

  const unlisted = new Set(history.codes.flatMap(({ code, versions }) => (versions.at(-1)?.url ? code : [])));
  for (let cursor: string | null = ''; cursor !== null; ) {
    const path: string = `/v1/links?limit=1000&withClicks=true${cursor && `&cursor=${cursor}`}`;
    const { body } = await deployment.api<Page>('GET', path);
    for (const { id, code, clicks } of body.links) {
      const expected = counts.byLink.get(id) ?? 0;
      if (!unlisted.delete(code)) findings.add('rebuildable', `/${code} is listed, and should not be`);
      if (clicks !== expected) findings.add(promise, `/${code} has ${clicks} clicks in the stats, not ${expected}`);
    }
    cursor = body.nextCursor;
  }
  for (const code of unlisted) findings.add('durable', `/${code} is not listed`);
}
