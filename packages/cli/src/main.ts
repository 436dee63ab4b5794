#!/usr/bin/env node
import { Command } from 'commander';
import { addClientCommands } from './client/commands/index.ts';
import { explain } from './client/explain.ts';
import { complain } from './client/terminal/output.ts';
import { addOperatorCommands } from './operate/commands.ts';
import { addServeCommand } from './serve/command.ts';

declare const SHORTWIRE_VERSION: string;

const program = new Command('shortwire')
  .description('A self-hosted URL shortener that counts every click.')
  .version(SHORTWIRE_VERSION);

addServeCommand(program);
addClientCommands(program);
addOperatorCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  complain(explain(error));
  process.exit(1);
}
