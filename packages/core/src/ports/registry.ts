import type { HostPolicy } from '../link/host-policy.ts';

export const ROLES = ['admin', 'writer', 'reader'] as const;
export type Role = (typeof ROLES)[number];

export interface RegistryRecords {
  /** Kept under the key's id. Without a `rateLimit` of its own it has the operator's. */
  key: {
    id: string;
    name: string;
    owner: string;
    role: Role;
    rateLimit?: number;
    secretHash: string;
    createdAt: number;
  };
  /** Kept under its host. */
  domain: { host: string; createdAt: number };
  /** Kept under its host. */
  denied: { host: string; createdAt: number };
}

export type RegistryKind = keyof RegistryRecords;

/** What administrators set up. A write is durable, and seen by every node's next read, when it resolves. */
export interface Registry {
  /** Resolves to false, and changes nothing, if the name is taken. */
  add<K extends RegistryKind>(kind: K, name: string, record: RegistryRecords[K]): Promise<boolean>;
  /** Resolves to false if it was not there. */
  remove(kind: RegistryKind, name: string): Promise<boolean>;
  get<K extends RegistryKind>(kind: K, name: string): Promise<RegistryRecords[K] | undefined>;
  /** In order of name. */
  list<K extends RegistryKind>(kind: K): Promise<RegistryRecords[K][]>;
}

export async function readHostPolicy(registry: Registry): Promise<HostPolicy> {
  const [domains, denied] = await Promise.all([registry.list('domain'), registry.list('denied')]);
  return { domains: domains.map(({ host }) => host), denied: denied.map(({ host }) => host) };
}
