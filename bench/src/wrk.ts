import { writeFileSync } from 'node:fs';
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
}

const script = fileURLToPath(new URL('replay.lua', import.meta.url));

/** One HTTP/1.1 request, as it goes on the wire. */
export function rawRequest(method: string, path: string, headers: Record<string, string>, body = ''): string {
  const all = body ? { ...headers, 'Content-Length': Buffer.byteLength(body) } : headers;
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  return [`${method} ${path} HTTP/1.1`, ...lines, '', body].join('\r\n');
}

/**
 * Gives a function that has wrk send `requests` round and round to a local port: flat out, or at `rate` a second.
 * It throws on any status of 400 or more, and on any broken connection.
 */
export function loadGenerator(bench: Bench, port: number, requests: string[]) {
  const wrk = requireProgram('wrk', 'to generate load');
  const file = join(bench.tempDir(), 'requests');
  writeFileSync(file, requests.join('\0'));
  return async ({ seconds = bench.options.duration, rate = 0 } = {}): Promise<Load> => {
    const flags = ['-t1', `-c${bench.options.connections}`, `-d${seconds}s`, '--timeout', '10s', '-s', script];
    const args = [...flags, `http://${loopback}:${port}`, '--', file, String(rate), String(seconds)];
    const { stdout } = await run(...pinned(cores.load, wrk, args));
    const { refused, broken, ...load } = JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
    if (refused + broken > 0) throw new Error(`${refused} requests were refused and ${broken} connections broke`);
    return load;
  };
}
