#!/usr/bin/env node
import { Fatal } from '@shortwire/core/fatal';
import { Command } from 'commander';
import { addOperatorCommands } from './operate/commands.ts';
import { addServeCommand } from './serve/command.ts';

declare const SHORTWIRE_VERSION: string;

const program = new Command('shortwire')
  .description('A self-hosted URL shortener that counts every click.')
  .version(SHORTWIRE_VERSION);

addServeCommand(program);
addOperatorCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Fatal)) throw error;
  console.error(`shortwire: ${error.message}`);
  process.exit(1);
}
