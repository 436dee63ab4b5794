import { endpoints, type Pipeline, type PipelineReports, STAGES, type Stage } from '@shortwire/core';
import { type Route, route } from '@shortwire/http';

const CLUSTER_ONLY: Stage[] = ['relay', 'projector'];
const LAG_UNITS = {
  write: null,
  relay: 'seconds',
  projector: 'events',
  read: null,
  shipper: 'bytes',
  analytics: 'clicks',
} as const;

const sum = (...values: number[]) => values.reduce((total, value) => total + value, 0);

export const pipelineRoute = (reports: PipelineReports, deployment: Pipeline['deployment']): Route =>
  route(endpoints.getPipeline, async () => {
    const all = await reports.list();
    const stages = STAGES.filter((name) => deployment === 'cluster' || !CLUSTER_ONLY.includes(name)).map((name) => {
      const figures = all.flatMap((report) => report[name] ?? []);
      const lags = figures.flatMap(({ lag }) => lag ?? []);
      // Every relay sees the same outbox; the other stages share their queues out.
      const combine = name === 'relay' ? Math.max : sum;
      return {
        name,
        processes: figures.length,
        rate: Math.round(sum(...figures.map(({ rate }) => rate)) * 10) / 10,
        lag: lags.length > 0 ? combine(...lags) : null,
        lagUnit: LAG_UNITS[name],
      };
    });
    return { json: { deployment, stages } };
  });
