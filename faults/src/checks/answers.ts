import type { Exchange, Mishap } from '../history.ts';
import { now, seconds } from '../timeline.ts';
import type { Trial } from '../trial.ts';

/** A node that has been paused has a queue to work off. */
const WAKING_MS = 1000;
const MOST_LOG_LINES_A_SECOND = 5;

/** Judges what clients were told, by what was broken at the time. Returns the longest wait that nothing excuses. */
export function checkAnswers({ stage, history, timeline, findings }: Trial, limitMs: number): number {
  const tell = (exchange: Exchange, what: string) =>
    `${exchange.what} on ${stage.nameOf(exchange.node)} ${what} ${timeline.describe(exchange)}`;
  const wasAway = ({ node, from, to }: Exchange) =>
    timeline.had(node, ['paused'], { from: from - WAKING_MS, to }) || timeline.had(node, ['down'], { from, to });
  const lackedStore = (mishap: Mishap) =>
    stage.cluster
      ? timeline.had('mongo', ['down'], mishap)
      : mishap.isLimited && timeline.had(mishap.node, ['diskFull'], mishap);
  const wasInRedis = ({ cachedAt, to }: Mishap) =>
    cachedAt !== undefined && !timeline.had('redis', ['down', 'forgetful'], { from: cachedAt, to });

  for (const mishap of history.mishaps) {
    const { kind, status } = mishap;
    if (kind === 'missing') findings.add('durable', tell(mishap, `got ${status}`));
    if (kind === 'misdirected') findings.add('unique', tell(mishap, `got a ${status} that was never right`));
    if (kind === 'stale' && !timeline.had('mongo', ['down'], mishap)) {
      findings.add('fresh', tell(mishap, 'got an old version'));
    }
    if (kind === 'refused' && !wasAway(mishap) && (!lackedStore(mishap) || wasInRedis(mishap))) {
      findings.add('available', tell(mishap, `got ${status} after ${seconds(mishap.to - mishap.from)}`));
    }
  }
  for (const exchange of history.revokedButUsed) findings.add('fresh', tell(exchange, 'took a revoked key'));
  for (const exchange of history.unready) {
    // With no worker left, a node does well to say so until the next one is up.
    const lostWorkers = timeline.had(exchange.node, ['killed'], { from: exchange.from - 5000, to: exchange.to });
    if (!wasAway(exchange) && !lostWorkers) findings.add('available', tell(exchange, 'said no'));
  }
  for (const exchange of history.underWay) findings.add('prompt', tell(exchange, 'was never answered'));

  let longest = 0;
  for (const exchange of history.troubled.filter((each) => !wasAway(each))) {
    const { error, node, status } = exchange;
    const wasCutOff = error !== 'ECONNREFUSED' && timeline.had(node, ['killed'], exchange);
    if (error && !wasCutOff) findings.add('available', tell(exchange, `ended in ${error}`));
    // A new worker first waits to hear from MongoDB, and the visitors with it.
    if (timeline.had(node, ['workerless'], exchange) && timeline.had('mongo', ['down'], exchange)) continue;
    const waited = timeline.length(exchange);
    if (waited > limitMs) findings.add('prompt', tell(exchange, `got ${status ?? error} after ${seconds(waited)}`));
    longest = Math.max(longest, waited);
  }
  return longest;
}

/** Every node must still run, and have logged neither a crash nor a line for each failed request. */
export function checkNodes({ stage, findings }: Trial): void {
  for (const node of stage.nodes) {
    const lines = node.output().split('\n');
    const complain = (what: string) => findings.add('sound', `${stage.nameOf(node)} ${what}: ${node.launch.logFile}`);
    if (!node.pid) complain('has ended');
    if (lines.some((line) => /^Node\.js v\d/.test(line))) complain('crashed');
    if (lines.length > (now() / 1000) * MOST_LOG_LINES_A_SECOND) complain(`logged ${lines.length} lines`);
  }
}
