import { join } from 'node:path';
import { ManagedProcess, type Placement } from '../managed-process.ts';
import { freePort, loopback } from '../ports.ts';
import { findOrFetch } from './programs.ts';

export interface RedisOptions extends Placement {
  dir: string;
  port?: number;
  /** More arguments for `redis-server`, such as `['--maxmemory', '10mb']`. */
  args?: string[];
}

export async function startRedis({ dir, args = [], ...options }: RedisOptions) {
  const port = options.port ?? (await freePort());
  const server = new ManagedProcess({
    ...options,
    name: `Redis on port ${port}`,
    command: await findOrFetch('redis-server', 'redis-server'),
    args: ['--bind', loopback, '--port', String(port), '--dir', dir, '--set-proc-title', 'no', ...args],
    logFile: join(dir, 'redis.log'),
    ready: (output) => output.includes('Ready to accept connections'),
  });
  await server.start();
  return { url: `redis://${loopback}:${port}`, processes: [server] };
}
