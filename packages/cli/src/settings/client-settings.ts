import { Fatal } from '@shortwire/core/fatal';
import { baseUrl } from './parsers.ts';
import { readSecretFile } from './read-settings.ts';

export interface ClientFlags {
  server?: string;
  key?: string;
  dataDir?: string;
  json?: boolean;
}

/** The server and the key that the user names, if any. */
export function readClientSettings(flags: ClientFlags): { url?: string; key?: string } {
  const url = (flags.server ?? process.env.SHORTWIRE_URL)?.trim();
  const key = (flags.key ?? process.env.SHORTWIRE_KEY)?.trim() || readSecretFile('SHORTWIRE_KEY_FILE') || undefined;
  if (key && /[^\x21-\x7e]/.test(key)) throw new Fatal('SHORTWIRE_KEY must be printable ASCII with no spaces.');
  try {
    return { url: url ? baseUrl(url) : undefined, key };
  } catch (error) {
    throw new Fatal(`${flags.server ? '--server' : 'SHORTWIRE_URL'} ${(error as Error).message}.`);
  }
}
