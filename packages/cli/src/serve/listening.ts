import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fatal } from '@shortwire/core';
import type { Settings } from '../settings/read-settings.ts';
import { variableOf } from '../settings/table.ts';

type PortSetting = 'apiPort' | 'redirectPort';

const BACKLOG = 4096;

/** A listening socket without its server: one who holds it keeps the port open, and accepts nothing. */
export type PortHandle = Server;

export const handleOf = (server: Server) => (server as Server & { _handle: PortHandle })._handle;

export async function listen(server: Server, settings: Settings, setting: PortSetting, held?: PortHandle) {
  const { host, [setting]: port } = settings;
  try {
    await once(server.listen(held ?? { host, port, exclusive: true }, BACKLOG), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') {
      throw new Fatal(`Port ${port} on ${host} is already in use. Stop what uses it, or set ${variableOf(setting)}.`);
    }
    throw new Fatal(`Cannot listen on ${host}, port ${port} (SHORTWIRE_HOST, ${variableOf(setting)}): ${message}.`);
  }
}

/** Makes sure that the port can be had before anything else starts, and picks one for 0. */
export async function freePort(settings: Settings, setting: PortSetting): Promise<number> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, settings, setting);
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Longer than infra/nginx keeps an idle connection. */
const PROXY_LEAVES_MS = 4500;
const LAST_REQUESTS_MS = 5000;

export const isBehindProxy = (settings: Settings): boolean => settings.trustedProxies.length > 0;

/**
 * Takes no more connections, and ends each open one once its request is answered. A proxy is given time to close its
 * idle ones itself: it may not repeat a POST that it sent down a connection just as this end closed it.
 */
export async function closeServer(server: HttpServer, behindProxy: boolean): Promise<void> {
  server.prependListener('request', (_, response) => {
    response.shouldKeepAlive = false;
  });
  // The HTTP server's own `close` would end the idle connections at once.
  const closed = new Promise((resolve) => Server.prototype.close.call(server, resolve));
  if (behindProxy) await Promise.race([closed, sleep(PROXY_LEAVES_MS)]);
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const cutOff = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}
