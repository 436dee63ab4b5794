import { isIPv6 } from 'node:net';
import { join } from 'node:path';

/** The files in the data folder by which a client beside a server finds it. */
export const adminKeyFile = (dataDir: string): string => join(dataDir, 'admin.key');
export const apiUrlFile = (dataDir: string): string => join(dataDir, 'api.url');

/** How a program on this machine reaches a listener. */
export function localUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
