import { visit } from '../clients/visitor.ts';
import type { Trial } from '../trial.ts';
import { readTopic } from './topics.ts';

/** Asks every read node for every code. Nothing is broken now, so nothing is excused. */
export async function visitAll(trial: Trial): Promise<void> {
  const codes = trial.history.codes.filter(({ limit }) => !limit).values();
  const visitor = async () => {
    for (const link of codes) for (const node of trial.stage.having('read')) await visit(trial, node, link, 'HEAD');
  };
  await Promise.all(Array.from({ length: 64 }, visitor));
}

export function checkLimits({ history, findings }: Trial): void {
  for (const { code, limit } of history.codes) {
    if (!limit) continue;
    const { most, redirects, doubtful, refusals } = limit;
    if (redirects > most || (refusals > 0 && redirects + doubtful < most)) {
      findings.add('limited', `/${code} allows ${most} visits, and gave ${redirects}`);
    }
  }
}

/** The links topic must hold every version that a client wrote, in order, and nothing else. Repeats are allowed. */
export async function checkLinksTopic({ stage, history, findings }: Trial): Promise<void> {
  const codes = new Map(history.codes.map(({ code, versions }) => [code, { versions, published: 0 }]));
  if (codes.size < history.codes.length) findings.add('unique', 'One code was given to two links');
  const owners = new Map<string | undefined, string>();
  for (const { code, versions } of history.codes) {
    for (const { id } of versions) {
      if ((owners.get(id) ?? code) !== code)
        findings.add('unique', `/${code} and /${owners.get(id)} have the id ${id}`);
      owners.set(id, code);
    }
  }

  await readTopic(stage, 'links', ({ type, data: { code, id, url, version } }) => {
    const known = codes.get(code);
    const written = known?.versions[version - 1];
    if (!known || written?.id !== id || written.url !== (type === 'UrlDeleted' ? null : url)) {
      return findings.add('unique', `The topic has a version ${version} of /${code} that no client was told of`);
    }
    if (version > known.published + 1) findings.add('rebuildable', `Version ${version} of /${code} came out of turn`);
    known.published = Math.max(known.published, version);
  });
  for (const [code, { versions, published }] of codes) {
    if (published < versions.length) findings.add('durable', `The topic lacks version ${published + 1} of /${code}`);
  }
}
