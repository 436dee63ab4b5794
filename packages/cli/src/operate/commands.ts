import type { Command } from 'commander';
import { addSettingFlags, readSettings, type SettingFlags } from '../settings/read-settings.ts';

/** The operators' commands. They go straight to the stores, with the server's settings. */
export function addOperatorCommands(program: Command): void {
  const add = (usage: string, description: string) => addSettingFlags(program.command(usage).description(description));

  add('backup <file>', 'Write everything to a file, while serving').action(
    async (file: string, flags: SettingFlags) => {
      const { backup } = await import('./backup.ts');
      await backup(readSettings(flags), file);
    },
  );

  add('restore <file>', 'Load a backup into an empty installation').action(
    async (file: string, flags: SettingFlags) => {
      const { restore } = await import('./restore.ts');
      await restore(readSettings(flags), file);
    },
  );

  add('verify', 'Compare every read model with the events, while serving').action(async (flags: SettingFlags) => {
    const { verify } = await import('./read-models.ts');
    await verify(readSettings(flags));
  });

  add('rebuild', 'Make every read model anew from the events, while serving').action(async (flags: SettingFlags) => {
    const { rebuild } = await import('./read-models.ts');
    await rebuild(readSettings(flags));
  });
}
