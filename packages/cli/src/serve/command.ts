import { Argument, type Command } from 'commander';
import { addSettingFlags, readSettings, type SettingFlags } from '../settings/read-settings.ts';
import { ROLE_NAMES, type RoleName } from './role.ts';

export function addServeCommand(program: Command): void {
  const serve = program
    .command('serve')
    .description('Run the server')
    .addArgument(new Argument('[role...]', 'The roles to run; all if none is named').choices(ROLE_NAMES))
    .addHelpText('after', '\nEach option is also a variable: --data-dir is SHORTWIRE_DATA_DIR.')
    .action(async (named: RoleName[], flags: SettingFlags) => {
      const settings = readSettings(flags);
      const roles = ROLE_NAMES.filter((role) => named.length === 0 || named.includes(role));
      const { serve } = await import('./serve.ts');
      await serve(roles, settings);
    });
  addSettingFlags(serve);
}
