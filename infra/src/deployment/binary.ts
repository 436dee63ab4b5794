import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** Environment variables by their full names. `undefined` leaves one unset. */
export type Settings = Record<string, string | number | undefined>;

export const binary = fileURLToPath(new URL('../../../packages/cli/dist/shortwire.js', import.meta.url));

/** Our own environment, with no Shortwire setting but those given. */
export function environment(settings: Settings): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('SHORTWIRE_'));
  const given = Object.entries(settings).map(([name, value]) => [name, value?.toString()]);
  return Object.fromEntries([...inherited, ...given]);
}

export interface CliOptions {
  settings?: Settings;
  /** For its stdin. */
  input?: string | Uint8Array;
  cwd?: string;
  /** Then it is killed. */
  timeoutMs?: number;
  /** Another build than this checkout's. */
  program?: string;
}

/** Runs `shortwire` to its end. `status` is null if it was killed. */
export async function runCli(args: string[], options: CliOptions = {}) {
  const { settings = {}, input, cwd, timeoutMs = 55_000, program = binary } = options;
  const env = environment(settings);
  const child = spawn(process.execPath, [program, ...args], { env, cwd, timeout: timeoutMs, killSignal: 'SIGKILL' });
  // A command may end without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}
