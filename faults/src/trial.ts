import type { Findings } from './findings.ts';
import type { History } from './history.ts';
import type { Stage } from './stage/stage.ts';
import type { Timeline } from './timeline.ts';

/** What the clients, the faults and the checks of one run share. */
export interface Trial {
  stage: Stage;
  timeline: Timeline;
  history: History;
  findings: Findings;
}
