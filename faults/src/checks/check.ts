import { eventually, type ShortwireProcess, send } from '@shortwire/infra';
import type { Trial } from '../trial.ts';
import { checkAnswers, checkNodes } from './answers.ts';
import { checkClicksTopic, checkStats } from './clicks.ts';
import { checkLimits, checkLinksTopic, visitAll } from './links.ts';

const PATIENCE = { timeoutMs: 90_000, intervalMs: 500 };

/** Waits for every node to be ready, and for the journals and the outbox to empty, unaided. */
async function drain({ stage, findings }: Trial) {
  const empties = (node: ShortwireProcess, metric: string) =>
    eventually(async () => (await node.metric(metric)) === 0, PATIENCE).catch(() =>
      findings.add('available', `${metric} of ${stage.nameOf(node)} did not return to 0`),
    );
  const readies = (node: ShortwireProcess) =>
    eventually(async () => (await send(node.apiPort, '/readyz')).status === 200, PATIENCE).catch(() =>
      findings.add('available', `${stage.nameOf(node)} did not become ready again`),
    );
  await Promise.all([
    ...stage.nodes.map(readies),
    ...stage.having('read').map((node) => empties(node, 'shortwire_journal_backlog_bytes')),
    ...(stage.cluster ? stage.having('write') : []).map((node) => empties(node, 'shortwire_relay_lag_seconds')),
  ]);
}

async function operate({ stage, findings }: Trial, command: string) {
  const { status, stdout, stderr } = await stage.deployment.cli([command], { timeoutMs: 600_000 });
  if (status !== 0) findings.add('rebuildable', `shortwire ${command}: ${`${stdout}${stderr}`.trim().slice(-600)}`);
}

/** Once all is mended, holds the history against the redirects, both topics and the stats. */
export async function check(trial: Trial, limitMs: number) {
  await drain(trial);
  await visitAll(trial);
  const longestMs = checkAnswers(trial, limitMs);
  checkLimits(trial);
  await checkLinksTopic(trial);
  const counts = await checkClicksTopic(trial);
  await checkStats(trial, counts, 'counted');
  await operate(trial, 'verify');
  await operate(trial, 'rebuild');
  await checkStats(trial, counts, 'rebuildable');
  checkNodes(trial);
  return { ...counts, longestMs };
}
