import {
  ADMIN,
  apiKeyId,
  batcher,
  type Caller,
  hashApiKey,
  Problem,
  type Registry,
  type RegistryRecords,
} from '@shortwire/core';
import { LRUCache } from 'lru-cache';

type KeyRecord = RegistryRecords['key'];

export type Authenticate = (authorization: string | undefined) => Promise<{ caller: Caller; rateLimit?: number }>;

/** Counted from before the read, so a revoked key stops well within a second. */
const TRUST_MS = 500;

export function authenticator(adminKey: string | undefined, registry: Registry): Authenticate {
  const adminHash = adminKey === undefined ? undefined : hashApiKey(adminKey);
  const recent = new LRUCache<string, Promise<KeyRecord | undefined>>({ max: 10_000, ttl: TRUST_MS });
  const read = batcher({
    run: (ids: string[]) => Promise.all(ids.map((id) => registry.get('key', id))),
    maxBatch: 32,
    maxWaiting: 2000,
  });

  function recordOf(id: string) {
    const record = recent.get(id) ?? read(id);
    if (!recent.has(id)) recent.set(id, record);
    return record;
  }

  return async (authorization) => {
    const key = /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1];
    if (!key) throw new Problem('unauthorized', 'Send an API key in the header "Authorization: Bearer KEY".');
    // Only hashes are compared, so the time taken says nothing about a key.
    const secretHash = hashApiKey(key);
    if (secretHash === adminHash) return { caller: ADMIN };
    const id = apiKeyId(key);
    const record = id === undefined ? undefined : await recordOf(id);
    if (record?.secretHash !== secretHash) throw new Problem('unauthorized', 'The API key is wrong or was revoked.');
    return { caller: { keyId: record.id, owner: record.owner, role: record.role }, rateLimit: record.rateLimit };
  };
}
