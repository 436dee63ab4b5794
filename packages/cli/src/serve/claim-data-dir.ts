import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from '@shortwire/adapters';
import { Fatal } from '@shortwire/core';
import { isCluster, makeDataDir } from '../open-adapters.ts';
import type { Settings } from '../settings/read-settings.ts';
import type { RoleName } from './role.ts';

/** A role runs once on a data folder. In a cluster, only `read` uses the folder. Returns what gives the claim up. */
export function claimDataDir(settings: Settings, roles: readonly RoleName[]): () => void {
  const folder = join(settings.dataDir, 'locks');
  const locks = roles
    .filter((role) => role === 'read' || !isCluster(settings))
    .map((role) => {
      makeDataDir(settings);
      mkdirSync(folder, { recursive: true });
      const lock = tryLock(join(folder, role));
      if (lock) return lock;
      throw new Fatal(
        `Another server is already using the data folder ${settings.dataDir} (role ${role}). Stop it, or set SHORTWIRE_DATA_DIR.`,
      );
    });
  return () => {
    for (const lock of locks) lock.release();
  };
}
