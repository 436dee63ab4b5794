import { setTimeout as sleep } from 'node:timers/promises';
import type { ShortwireProcess } from '@shortwire/infra';
import type { Random } from '../random.ts';
import type { Stage } from '../stage/stage.ts';
import type { Trial } from '../trial.ts';

export interface Scene extends Trial {
  random: Random;
  /** Waits for as long as a fault should last. */
  linger(least?: number, most?: number): Promise<void>;
  /** Has one of the nodes to itself for some work, and adds its name to the fault's. */
  take(nodes: ShortwireProcess[], work: (node: ShortwireProcess) => Promise<unknown>): Promise<void>;
}

export interface Fault {
  /** Whether it can happen on this stage. Absent: on any. */
  fits?(stage: Stage): boolean;
  /** Resolves once what it broke is mended. */
  run(scene: Scene): Promise<unknown>;
}

export const onCluster = (stage: Stage) => stage.cluster !== undefined;
export const onReplicas = (stage: Stage) => onCluster(stage) && stage.replicas > 1;

/** Signals arrive, and sockets close, a moment after the call. */
export const settle = () => sleep(200);
