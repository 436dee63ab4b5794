import { readFileSync } from 'node:fs';
import { Fatal } from '@shortwire/core/fatal';
import { type ClientOptions, Shortwire } from '@shortwire/sdk';
import { adminKeyFile, apiUrlFile, localUrl } from '../local-server.ts';
import { type ClientFlags, readClientSettings } from '../settings/client-settings.ts';
import { readSetting } from '../settings/read-settings.ts';

/** Someone is waiting at a prompt, and would rather hear that the server is down. */
const BRIEF_PATIENCE_MS = 1000;

function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8').trim() || undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new Fatal(`${message}. Set SHORTWIRE_URL and SHORTWIRE_KEY instead.`);
  }
}

const listener = (url: string) => new URL(url).origin.replace(/\/\/localhost(?=:|$)/, '//127.0.0.1');

function findServer(flags: ClientFlags): { url: string; key: string } {
  const { url: named, key } = readClientSettings(flags);
  if (named && key) return { url: named, key };
  const dataDir = readSetting('dataDir', flags);
  const local = readIfThere(apiUrlFile(dataDir)) ?? localUrl(readSetting('host', {}), readSetting('apiPort', {}));
  const url = named ?? local;
  if (key) return { url, key };
  // The admin key goes to the server that it belongs to, and to no other: another local port may be a tunnel.
  if (listener(url) !== listener(local)) throw new Fatal(`Set SHORTWIRE_KEY to an API key of ${url}.`);
  const adminKey = readSetting('adminKey', {}) ?? readIfThere(adminKeyFile(dataDir));
  if (adminKey) return { url, key: adminKey };
  throw new Fatal(
    `Found no admin key in ${dataDir}. Start a server here with "shortwire serve", or set SHORTWIRE_URL and SHORTWIRE_KEY.`,
  );
}

/** For a command that makes a call or two. */
export const connect = (flags: ClientFlags): Shortwire =>
  new Shortwire({ ...findServer(flags), retryForMs: BRIEF_PATIENCE_MS });

/** For long work. It fails at once if the server is down now, and rides out a restart once the server has answered. */
export function connectPatiently(flags: ClientFlags, options?: Partial<ClientOptions>): Shortwire {
  let hasAnswered = false;
  let failures = 0;
  return new Shortwire({
    ...findServer(flags),
    ...options,
    async fetch(...request) {
      const response = await fetch(...request);
      hasAnswered = true;
      return response;
    },
    onRetry(error) {
      if (!hasAnswered && ++failures > 3) throw error;
    },
  });
}
