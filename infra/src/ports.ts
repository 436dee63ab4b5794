import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

export const loopback = '127.0.0.1';

const handedOut = new Set<number>();

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer();
    probe.once('error', () => resolve(false));
    probe.listen(port, loopback, () => probe.close(() => resolve(true)));
  });
}

/**
 * `preferred` if it is free, else another port. They lie below the range that the system gives to outgoing
 * connections, so that none of those takes a port while its server is being restarted.
 */
export async function freePort(preferred?: number): Promise<number> {
  for (let port = preferred ?? randomInt(10_000, 32_000); ; port = randomInt(10_000, 32_000)) {
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (await isFree(port)) return port;
  }
}

export const freePorts = (count: number) => Promise.all(Array.from({ length: count }, () => freePort()));
