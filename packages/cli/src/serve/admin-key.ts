import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Fatal } from '@shortwire/core';
import { adminKeyFile } from '../local-server.ts';
import { isCluster } from '../open-adapters.ts';
import type { Settings } from '../settings/read-settings.ts';

/** The operator's key, or else the one in the data folder, which is made at the first start. */
export function findAdminKey(settings: Settings): { key: string; file?: string } {
  if (settings.adminKey) return { key: settings.adminKey };
  if (isCluster(settings)) {
    throw new Fatal('In cluster mode, write and query need SHORTWIRE_ADMIN_KEY, the same on every node.');
  }
  const file = adminKeyFile(settings.dataDir);
  if (!existsSync(file)) generate(file);
  const key = readFileSync(file, 'utf8').trim();
  if (key === '') throw new Fatal(`${file} is empty. Delete it, and a new admin key is made.`);
  return { key, file };
}

// Written aside and then linked: neither a crash nor a second role starting at once can leave half a key, or two.
function generate(file: string) {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `sw_${randomBytes(24).toString('base64url')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
