import { hash, randomBytes } from 'node:crypto';

/** A key has 192 random bits, so a fast hash protects it as well as a slow one would. */
export const hashApiKey = (key: string): string => hash('sha256', key);

/** A key names its own id, so that checking it is one read. */
export function newApiKey(): { id: string; key: string } {
  const id = randomBytes(8).toString('hex');
  return { id, key: `sw_${id}_${randomBytes(24).toString('hex')}` };
}

export const apiKeyId = (key: string): string | undefined => /^sw_([0-9a-f]{16})_[0-9a-f]{48}$/.exec(key)?.[1];
