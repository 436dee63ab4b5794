import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, fstatSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { eventually } from './eventually.ts';

export interface Placement {
  /** Outlives the process that starts it. */
  detached?: boolean;
  /** Pins it, and its children, to this core (Linux). */
  cpu?: number;
}

export interface Launch extends Placement {
  name: string;
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Takes stdout and stderr, of every start. */
  logFile: string;
  /** Polled after each start with the output since, until it neither throws nor returns `false`. */
  ready(output: string): unknown;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

const START_TIMEOUT_MS = 90_000;
const STOP_TIMEOUT_MS = 40_000;

const attached = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of attached) child.kill('SIGKILL');
});

export function pinned(cpu: number | undefined, command: string, args: string[]): [string, string[]] {
  return cpu === undefined ? [command, args] : ['taskset', ['-c', String(cpu), command, ...args]];
}

/** A program that can be stopped, killed, paused, and started again with the same arguments. */
export class ManagedProcess {
  readonly launch: Launch;
  /** Settles when the latest start has ended. */
  exited: Promise<Exit> = Promise.resolve({ code: null, signal: null });
  #child: ChildProcess | undefined;

  constructor(launch: Launch) {
    this.launch = launch;
  }

  /** Undefined while it is not running. */
  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** Everything it has printed, over all its starts. */
  output(): string {
    return readFileSync(this.launch.logFile, 'utf8');
  }

  /** Resolves once it is ready, or with `wait: false` at once. Rejects with its output if it ends first. */
  async start({ wait = true } = {}): Promise<void> {
    const { name, logFile, ready } = this.launch;
    if (this.#child) throw new Error(`${name} is already running`);
    const offset = this.#spawn();
    if (!wait) return;
    const sinceStart = () => readFileSync(logFile).toString('utf8', offset);
    const ended = new AbortController();
    void this.exited.then(({ code, signal }) => ended.abort(new Error(`it ended with ${signal ?? `status ${code}`}`)));
    try {
      await eventually(() => ready(sinceStart()), { timeoutMs: START_TIMEOUT_MS, signal: ended.signal });
    } catch (error) {
      await this.kill();
      throw new Error(`${name} did not become ready (${error}). Its output ends:\n${sinceStart().slice(-3000)}`);
    }
  }

  /** For example SIGSTOP and SIGCONT. Its children are not signalled. */
  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** SIGTERM, and SIGKILL if that goes unheeded. */
  async stop(): Promise<Exit> {
    this.signal('SIGTERM');
    this.signal('SIGCONT');
    const impatience = setTimeout(() => this.signal('SIGKILL'), STOP_TIMEOUT_MS);
    return this.exited.finally(() => clearTimeout(impatience));
  }

  /** `kill -9`. */
  kill(): Promise<Exit> {
    this.signal('SIGKILL');
    return this.exited;
  }

  async restart(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<void> {
    await (signal === 'SIGKILL' ? this.kill() : this.stop());
    await this.start();
  }

  /** Returns where this start's output begins in the log. */
  #spawn(): number {
    const { command, args, env, logFile, detached, cpu } = this.launch;
    mkdirSync(dirname(logFile), { recursive: true });
    const log = openSync(logFile, 'a');
    const offset = fstatSync(log).size;
    const child = spawn(...pinned(cpu, command, args), { env, detached, stdio: ['ignore', log, log] });
    closeSync(log);
    this.#child = child;
    if (!detached) attached.add(child);
    this.exited = new Promise((resolve) => {
      const end = (code: number | null, signal: NodeJS.Signals | null) => {
        this.#child = undefined;
        attached.delete(child);
        resolve({ code, signal });
      };
      child.once('exit', end).once('error', () => end(127, null));
    });
    return offset;
  }
}

/** Starts all of them or leaves none running. */
export async function startAll(processes: ManagedProcess[], afterwards?: () => Promise<unknown>): Promise<void> {
  try {
    await Promise.all(processes.map((each) => each.start()));
    await afterwards?.();
  } catch (error) {
    await killAll(processes);
    throw error;
  }
}

export async function killAll(processes: ManagedProcess[]): Promise<void> {
  await Promise.all(processes.map((each) => each.kill()));
}
