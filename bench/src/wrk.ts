import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loopback, pinned, requireProgram, run } from '@shortwire/infra';
import { type Bench, cores } from './bench.ts';

export interface Load {
  /** More than `answered` only if the server stalled as the run ended. */
  sent: number;
  answered: number;
  seconds: number;
  /** Milliseconds. */
  p50: number;
  p99: number;
  /** Answers with a status of 400 or more. */
  refused: number;
  /** Connections that failed or timed out. */
  broken: number;
}

export interface Pace {
  seconds?: number;
  /** Requests a second. Default: as many as are answered. */
  rate?: number;
  /** Default: `--connections`. */
  connections?: number;
  /** Gives what goes in place of `BLANK`, anew for each request. */
  fill?(): string;
  mayFail?: boolean;
}

export const BLANK = '\x01';
/** Past this rate, the fills of a run go round again. */
const MOST_A_SECOND = 100_000;

const script = fileURLToPath(new URL('replay.lua', import.meta.url));

/** One HTTP/1.1 request, as it goes on the wire. */
export function rawRequest(method: string, path: string, headers: Record<string, string>, body = ''): string {
  const all = body ? { ...headers, 'Content-Length': Buffer.byteLength(body) } : headers;
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  return [`${method} ${path} HTTP/1.1`, ...lines, '', body].join('\r\n');
}

/**
 * Gives a function that has wrk send `requests` round and round to a local port: flat out, or at `rate` a second.
 * Unless it `mayFail`, it throws on any status of 400 or more, and on any broken connection.
 */
export function loadGenerator(bench: Bench, port: number, requests: string[]) {
  const wrk = requireProgram('wrk', 'to generate load');
  const file = join(bench.tempDir(), 'requests');
  writeFileSync(file, requests.join('\0'));

  /** Does the slow part now, and gives a function that starts the run. */
  function prepare(pace: Pace = {}) {
    const { seconds = bench.options.duration, connections = bench.options.connections, rate = 0, fill, mayFail } = pace;
    const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '10s', '-s', script];
    const args = [...flags, `http://${loopback}:${port}`, '--', file, String(rate), String(seconds)];
    if (fill) {
      const fills = join(bench.tempDir(), 'fills');
      for (let second = 0; second <= seconds; second++) {
        appendFileSync(fills, `${Array.from({ length: rate || MOST_A_SECOND }, fill).join('\n')}\n`);
      }
      args.push(fills);
    }
    return async (): Promise<Load> => {
      const { stdout } = await run(...pinned(cores.load, wrk, args));
      const load: Load = JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
      if (mayFail || load.refused + load.broken === 0) return load;
      throw new Error(`${load.refused} requests were refused and ${load.broken} connections broke`);
    };
  }

  return Object.assign((pace?: Pace) => prepare(pace)(), { prepare });
}
