import { existsSync } from 'node:fs';
import type { Adapters } from '@shortwire/adapters';
import { Fatal, Problem } from '@shortwire/core';
import { createLogger } from '../logger.ts';
import { isCluster, openAdapters, withBaseUrl } from '../open-adapters.ts';
import type { Settings } from '../settings/read-settings.ts';

export const placeOf = (settings: Settings): string =>
  isCluster(settings) ? `the namespace ${settings.namespace}` : `the data folder ${settings.dataDir}`;

/** Opens the stores for one command. An outage ends it with one line. */
export async function withStores<T>(settings: Settings, use: (adapters: Adapters) => Promise<T>): Promise<T> {
  const adapters = await openAdapters(withBaseUrl(settings), createLogger({ level: 'error', readable: true }));
  try {
    return await use(adapters);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { message, cause } = error;
    throw new Fatal(
      cause instanceof Error && !message.includes(cause.message) ? `${message} (${cause.message})` : message,
    );
  } finally {
    await adapters.close();
  }
}

/** The same, where a server has run. A mistyped setting must not pass for an installation with nothing wrong in it. */
export async function withInstallation<T>(settings: Settings, use: (adapters: Adapters) => Promise<T>): Promise<T> {
  const nothing = new Fatal(`No server has used ${placeOf(settings)}. Give this command the server's settings.`);
  if (!isCluster(settings) && !existsSync(settings.dataDir)) throw nothing;
  return withStores(settings, async (adapters) => {
    if (!(await adapters.isInstalled())) throw nothing;
    return use(adapters);
  });
}
