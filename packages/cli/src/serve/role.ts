import type { Adapters } from '@shortwire/adapters';
import type { Logger } from '@shortwire/core';
import type { Route } from '@shortwire/http';
import type { ServerSettings } from '../open-adapters.ts';

/** In the order in which they stop: those that take requests first, so that the others can finish what is left. */
export const ROLE_NAMES = ['read', 'write', 'query', 'projector', 'analytics'] as const;

export type RoleName = (typeof ROLE_NAMES)[number];

export interface RoleContext {
  settings: ServerSettings;
  adapters: Adapters;
  log: Logger;
}

export interface RunningRole {
  /** What it serves on the API port. */
  routes?: Route[];
  /** Rejects, with the reason, while it should get no traffic. */
  ready(): Promise<unknown>;
  stop(): Promise<unknown>;
}

/** Starts a role. It must not wait for a server that is down: `ready` tells of that. */
export type StartRole = (context: RoleContext) => RunningRole | Promise<RunningRole>;
