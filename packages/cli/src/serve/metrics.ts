import { AggregatorRegistry, collectDefaultMetrics, register } from 'prom-client';
import type { MetricsSnapshot } from './read/messages.ts';

const others = new Set<() => Promise<MetricsSnapshot[]>>();

collectDefaultMetrics({ eventLoopMonitoringPrecision: 100 });

/** Adds the metrics of other processes and threads to this one's. */
export const includeMetrics = (collect: () => Promise<MetricsSnapshot[]>): void => void others.add(collect);

const otherSnapshots = async () => (await Promise.all([...others].map((collect) => collect()))).flat();

export async function metricsText(): Promise<string> {
  const [own, snapshots] = await Promise.all([register.getMetricsAsJSON(), otherSnapshots()]);
  return AggregatorRegistry.aggregate([own, ...snapshots]).metrics();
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
