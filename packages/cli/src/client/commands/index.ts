import type { Command } from 'commander';
import { addAdminCommands } from './admin.ts';
import { addLinkCommands } from './links.ts';
import { addMovingCommands } from './moving.ts';
import { addStatsCommands } from './stats.ts';

/** Declares the commands. The code of each is loaded when it runs, so that none pays for another's libraries. */
export function addClientCommands(program: Command): void {
  addLinkCommands(program);
  addStatsCommands(program);
  addMovingCommands(program);
  addAdminCommands(program);
}
