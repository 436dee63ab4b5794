import { setTimeout as sleep } from 'node:timers/promises';
import { check } from './checks/check.ts';
import { type Rates, runClients } from './clients/clients.ts';
import { injectFaults } from './faults/inject.ts';
import { Findings } from './findings.ts';
import { History } from './history.ts';
import { Random } from './random.ts';
import { type StageOptions, setStage } from './stage/stage.ts';
import { seconds, Timeline } from './timeline.ts';

export interface RunOptions extends StageOptions, Rates {
  seed: number;
  seconds: number;
  faults: string[];
  answerMs: number;
}

const CALM_MS = 3000;
const LAST_ANSWERS_MS = 60_000;

/** One run: load, faults, calm, checks. */
export async function runTrial(options: RunOptions): Promise<Findings> {
  const stage = await setStage(options);
  const trial = { stage, timeline: new Timeline(), history: new History(), findings: new Findings() };
  const { timeline, history, findings } = trial;
  try {
    const random = new Random(options.seed);
    const enough = new AbortController();
    const clients = runClients(trial, random.fork(), options, enough.signal);
    await sleep(CALM_MS);
    await injectFaults(trial, random.fork(), options.faults, AbortSignal.timeout(options.seconds * 1000));
    await sleep(CALM_MS);
    enough.abort();
    const isStuck = await Promise.race([clients, sleep(LAST_ANSWERS_MS, true, { ref: false })]);
    if (isStuck) findings.add('available', 'Writes were still refused a minute after the last fault');

    const { clicks, repeats, inFlight, lostToFullDisk, longestMs } = await check(trial, options.answerMs);
    const figures = {
      faults: timeline.faults.length,
      requests: history.requests,
      links: history.codes.length,
      'edits and deletes': history.codes.reduce((sum, { versions }) => sum + versions.length - 1, 0),
      clicks,
      'clicks published again': repeats,
      'clicks in flight at a kill': inFlight,
      'clicks lost while a disk was full': lostToFullDisk,
      'visits refused': history.mishaps.filter(({ kind }) => kind === 'refused').length,
      'longest wait': longestMs > 1000 ? seconds(longestMs) : 'under 1 s',
    };
    console.log();
    for (const [name, value] of Object.entries(figures))
      console.log(`${value.toLocaleString('en').padStart(11)} ${name}`);
    return findings;
  } finally {
    console.log(`\n${findings.lines(8).join('\n')}\n`);
    await stage.strike();
  }
}
