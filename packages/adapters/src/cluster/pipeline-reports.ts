import { once, type PipelineReport, type PipelineReports } from '@shortwire/core';
import type { Mongo } from './mongo.ts';

export function mongoPipelineReports(mongo: Mongo): PipelineReports {
  const reports = mongo.db.collection<{ _id: string; report: PipelineReport; until: Date }>('pipeline_reports', {
    writeConcern: { w: 1 },
    readConcern: { level: 'local' },
  });
  const sweeping = once(() => reports.createIndex({ until: 1 }, { expireAfterSeconds: 0 }));
  return {
    put: (_id, report, keepMs) =>
      mongo.attempt(async () => {
        await sweeping();
        const fields = { report: { $literal: report }, until: { $add: ['$$NOW', keepMs] } };
        await reports.updateOne({ _id }, [{ $set: fields }], { upsert: true });
      }),
    // The index sweeps only once a minute.
    list: () =>
      mongo.attempt(() =>
        reports
          .find({ $expr: { $gt: ['$until', '$$NOW'] } })
          .map(({ report }) => report)
          .toArray(),
      ),
  };
}
