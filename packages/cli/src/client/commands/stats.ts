import { type Command, Option } from 'commander';
import { clientCommand, DOMAIN } from './declare.ts';

export function addStatsCommands(program: Command): void {
  clientCommand(program, 'stats [code]', 'Chart the clicks of a link, or of all your links', [
    'stats sale',
    'stats --from 2026-01-01 --interval month --tz Europe/Berlin',
  ])
    .option(...DOMAIN)
    .option('--from <time>', 'Included (default: the first click)')
    .option('--to <time>', 'Not included (default: now)')
    .addOption(new Option('--interval <unit>', 'The length of a bucket').choices(['hour', 'day', 'month']))
    .option('--tz <zone>', 'The IANA time zone of the buckets', 'UTC')
    .option('--owner <name>', "With no code: only this owner's links")
    .action(async (code, flags) => (await import('../stats.ts')).stats(code, flags));

  clientCommand(program, 'tail [code]', 'Print clicks as they happen', ['tail', 'tail sale --json'])
    .option(...DOMAIN)
    .action(async (code, flags) => (await import('../tail.ts')).tail(code, flags));
}
