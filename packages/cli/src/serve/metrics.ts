import { AggregatorRegistry, collectDefaultMetrics, Gauge, register } from 'prom-client';
import type { MetricsSnapshot } from './read/messages.ts';
import type { RoleName } from './role.ts';

declare const SHORTWIRE_VERSION: string;

const others = new Set<() => Promise<MetricsSnapshot[]>>();

collectDefaultMetrics({ eventLoopMonitoringPrecision: 500 });
// Gauges that are named like counters. Each is the sum of one that stays.
for (const kind of ['handles', 'requests', 'resources']) register.removeSingleMetric(`nodejs_active_${kind}_total`);

export function describeProcess(roles: readonly RoleName[]): void {
  const info = new Gauge({
    name: 'shortwire_role_info',
    help: '1 for each role that this process runs.',
    labelNames: ['role', 'version'],
  });
  for (const role of roles) info.set({ role, version: SHORTWIRE_VERSION }, 1);
}

/** Adds the metrics of other processes and threads to this one's. */
export const includeMetrics = (collect: () => Promise<MetricsSnapshot[]>): void => void others.add(collect);

const otherSnapshots = async () => (await Promise.all([...others].map((collect) => collect()))).flat();

export async function metricsText(): Promise<string> {
  const [own, snapshots] = await Promise.all([register.getMetricsAsJSON(), otherSnapshots()]);
  // Only this process has the standard metrics, so none need be left out as not adding up.
  const kept = own.map((metric) =>
    metric.name.startsWith('shortwire_') ? metric : { ...metric, aggregator: 'first' },
  );
  return AggregatorRegistry.aggregate([kept, ...snapshots]).metrics();
}

/** The present value of some metrics, summed over labels, processes and threads. Of a histogram: its sum. */
export async function readMetrics(names: string[]): Promise<Map<string, number>> {
  const own = names.flatMap((name) => register.getSingleMetric(name)?.get() ?? []);
  const metrics = [...(await Promise.all(own)), ...(await otherSnapshots()).flat()];
  const sums = new Map<string, number>();
  for (const { name, values } of metrics) {
    for (const sample of values) {
      if ('metricName' in sample && sample.metricName !== `${name}_sum`) continue;
      sums.set(name, (sums.get(name) ?? 0) + sample.value);
    }
  }
  return sums;
}
