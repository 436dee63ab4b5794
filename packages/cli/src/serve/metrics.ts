import { AggregatorRegistry, collectDefaultMetrics, register } from 'prom-client';
import type { MetricsSnapshot } from './read/messages.ts';

const others = new Set<() => Promise<MetricsSnapshot[]>>();

collectDefaultMetrics({ eventLoopMonitoringPrecision: 100 });

/** Adds the metrics of other processes and threads to this one's. */
export const includeMetrics = (collect: () => Promise<MetricsSnapshot[]>): void => void others.add(collect);

export async function metricsText(): Promise<string> {
  const snapshots = await Promise.all([...others].map((collect) => collect()));
  return AggregatorRegistry.aggregate([await register.getMetricsAsJSON(), ...snapshots.flat()]).metrics();
}
