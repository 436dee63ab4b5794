import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type ShortwireProcess } from '@shortwire/infra';
import type { Random } from '../random.ts';
import { now, seconds } from '../timeline.ts';
import type { Trial } from '../trial.ts';
import { DISK_FAULTS } from './disks.ts';
import type { Fault, Scene } from './fault.ts';
import { PROCESS_FAULTS } from './processes.ts';
import { SERVER_FAULTS } from './servers.ts';

/** A lane has one fault at a time, so a server and a process can be broken together, but never two servers. */
const LANES = [SERVER_FAULTS, { ...PROCESS_FAULTS, ...DISK_FAULTS }];

export const FAULT_NAMES = LANES.flatMap((lane) => Object.keys(lane));

/** Injects faults until the signal, each kind once before any comes again. Resolves once the last is mended. */
export async function injectFaults(trial: Trial, random: Random, names: string[], stop: AbortSignal) {
  const { stage, timeline, findings, history } = trial;
  const taken = new Set<ShortwireProcess>();

  async function inject(name: string, fault: Fault, choices: Random) {
    const entry = { name, from: now(), to: Infinity };
    timeline.faults.push(entry);
    const scene: Scene = {
      ...trial,
      random: choices,
      linger: (least = 3, most = 7) => sleep(choices.between(least * 1000, most * 1000)),
      async take(nodes, work) {
        const node = choices.pick(nodes);
        await eventually(() => !taken.has(node) && taken.add(node), { timeoutMs: Infinity });
        entry.name = `${name} ${stage.nameOf(node)}`;
        if (!node.pid) {
          findings.add('sound', `${stage.nameOf(node)} had ended by itself ${timeline.describe(entry)}`);
          await node.start();
        }
        await work(node).finally(() => taken.delete(node));
      },
    };
    await fault.run(scene).catch((error) => findings.add('sound', `${entry.name} was not mended: ${error}`));
    entry.to = now();
    const progress = `${history.codes.length} links, ${history.visits.length} visits, ${history.troubled.length} slow or cut off`;
    console.log(
      `${seconds(entry.from).padStart(9)} to ${seconds(entry.to).padEnd(9)} ${entry.name.padEnd(34)} ${progress}`,
    );
  }

  async function lane(faults: Record<string, Fault>, order: Random) {
    const deck = Object.entries(faults).filter(([name, { fits }]) => names.includes(name) && (fits?.(stage) ?? true));
    while (deck.length > 0) {
      for (const [name, fault] of order.shuffled(deck)) {
        await sleep(order.between(500, 2000));
        if (stop.aborted) return;
        await inject(name, fault, order.fork());
      }
    }
  }

  await Promise.all(LANES.map((faults) => lane(faults, random.fork())));
}
