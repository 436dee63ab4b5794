import { type Command, Option } from 'commander';
import { clientCommand, repeated } from './declare.ts';

export function addMovingCommands(program: Command): void {
  const about = 'Bring links in from Bitly, YOURLS, Shlink, Kutt, Dub, any CSV or a list; "-" is stdin';
  clientCommand(program, 'import <file>', about, [
    'import bitly.csv --dry-run',
    'import links.csv --date-order dmy --tz Europe/Paris',
    'import sheet.csv --column "url=Landing page" --column code=Ref',
  ])
    .option('--dry-run', 'Report what would happen, and change nothing')
    .addOption(new Option('--date-order <order>', 'How to read a date such as 03/04/2024').choices(['dmy', 'mdy']))
    .option('--tz <zone>', 'The IANA time zone of times that name none (default: UTC)')
    .option('--encoding <name>', 'That of a file with no byte-order mark, such as windows-1252 (default: utf-8)')
    .option('--column <field=name>', 'The column that holds a field; with no name, none does', repeated)
    .action(async (file, flags) => (await import('../import/import.ts')).importFile(file, flags));

  clientCommand(program, 'export', 'Write all your links to stdout', [
    'export > links.csv',
    'export --json > links.jsonl',
  ])
    .addOption(new Option('--format <name>', 'jsonl is the same as --json').choices(['csv', 'jsonl']).default('csv'))
    .option('--tag <tag>', 'Only links with this tag')
    .option('--domain <host>', "Only this domain's links")
    .option('--owner <name>', "Only this owner's links")
    .action(async (flags) => (await import('../export.ts')).exportLinks(flags));
}
