import { randomUUID } from 'node:crypto';
import type { Adapters } from '@shortwire/adapters';
import { type Logger, type PipelineReport, repeat, STAGES, type Stage, type Task, withDeadline } from '@shortwire/core';
import { readMetrics } from './metrics.ts';
import type { RoleName } from './role.ts';

const EVERY_MS = 2000;
/** A process that is killed at work must not seem to go on working. */
const BUSY = { renewMs: 0, keepMs: 4 * EVERY_MS };
const IDLE = { renewMs: 20_000, keepMs: 30_000 };
const FAREWELL_MS = 500;

const SOURCES: Record<Stage, { role: RoleName; done: string; lag?: string }> = {
  write: { role: 'write', done: 'shortwire_commit_group_size' },
  relay: { role: 'write', done: 'shortwire_relayed_events_total', lag: 'shortwire_relay_lag_seconds' },
  projector: { role: 'projector', done: 'shortwire_projected_events_total', lag: 'shortwire_projector_lag_events' },
  read: { role: 'read', done: 'shortwire_journal_clicks_total' },
  shipper: { role: 'read', done: 'shortwire_shipped_clicks_total', lag: 'shortwire_journal_backlog_bytes' },
  analytics: { role: 'analytics', done: 'shortwire_counted_clicks_total', lag: 'shortwire_analytics_lag_clicks' },
};

/** Leaves the rate and lag of this process's stages where `GET /v1/pipeline` finds them. Idle, it rarely writes. */
export function reportPipeline(roles: RoleName[], adapters: Adapters, log: Logger): Task {
  const stages = STAGES.filter((stage) => roles.includes(SOURCES[stage].role));
  if (stages.length === 0) return { stop: async () => {} };
  const names = stages.flatMap((stage) => [SOURCES[stage].done, SOURCES[stage].lag ?? []].flat());
  const reports = adapters.pipelineReports();
  const processId = randomUUID();
  let before = { values: new Map<string, number>(), at: performance.now() };
  let renewAt = 0;

  async function measure(): Promise<PipelineReport> {
    const now = { values: await readMetrics(names), at: performance.now() };
    const report: PipelineReport = {};
    for (const stage of stages) {
      const { done, lag } = SOURCES[stage];
      const count = (now.values.get(done) ?? 0) - (before.values.get(done) ?? 0);
      const waiting = lag === undefined ? Number.NaN : (now.values.get(lag) ?? 0);
      const rate = (Math.max(0, count) * 1000) / Math.max(EVERY_MS, now.at - before.at);
      report[stage] = { rate, lag: Number.isNaN(waiting) ? null : waiting };
    }
    before = now;
    return report;
  }

  const task = repeat({ name: 'reporting the pipeline', log, everyMs: EVERY_MS }, async (stopping) => {
    const report = await measure();
    const busy = Object.values(report).some(({ rate, lag }) => rate > 0 || lag);
    if (stopping.aborted || (!busy && performance.now() < renewAt)) return;
    const { renewMs, keepMs } = busy ? BUSY : IDLE;
    await reports.put(processId, report, keepMs);
    renewAt = performance.now() + renewMs;
  });

  return {
    async stop() {
      const withdrawn = task.stop().then(() => reports.put(processId, {}, 0));
      // If the store is down, the report expires by itself.
      await withDeadline(FAREWELL_MS, 'The store', withdrawn).catch(() => {});
    },
  };
}
