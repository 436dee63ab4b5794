/** The way of a link (write, relay, projector) and the way of a click (read, shipper, analytics). */
export const STAGES = ['write', 'relay', 'projector', 'read', 'shipper', 'analytics'] as const;
export type Stage = (typeof STAGES)[number];

/** The figures of the stages that one process runs. A lag is `null` where the stage has none, or could not tell. */
export type PipelineReport = Partial<Record<Stage, { rate: number; lag: number | null }>>;

/** Where processes leave their latest figures for each other. Nothing here has to survive a crash. */
export interface PipelineReports {
  /** Replaces the process's report. It is gone after `keepMs`, by the store's clock. */
  put(processId: string, report: PipelineReport, keepMs: number): Promise<void>;
  list(): Promise<PipelineReport[]>;
}
