import { ROLES, type Role } from '../ports/registry.ts';

/** Who is calling the API. */
export interface Caller {
  keyId: string;
  owner: string;
  role: Role;
}

/** Whoever holds the operator's admin key. */
export const ADMIN: Caller = { keyId: 'admin', owner: 'admin', role: 'admin' };

export const hasRole = (caller: Caller, least: Role): boolean => ROLES.indexOf(caller.role) <= ROLES.indexOf(least);

/** The one owner whose links the caller sees. An admin has none, and sees everybody's. */
export const ownerScope = (caller: Caller): string | undefined => (caller.role === 'admin' ? undefined : caller.owner);

export const maySee = (caller: Caller, owner: string): boolean => caller.role === 'admin' || caller.owner === owner;
