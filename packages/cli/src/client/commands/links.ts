import { STRATEGIES } from '@shortwire/core/strategy';
import { type Command, Option } from 'commander';
import { clientCommand, DOMAIN, repeated, wholeNumber } from './declare.ts';

const links = () => import('../links.ts');

const withSettings = (command: Command) =>
  command
    .option('--title <text>', 'Its title')
    .option('--tag <tag>', 'A tag; give it once for each', repeated)
    .option('--not-before <time>', 'When it starts to work: 2030-01-31, or 2030-01-31T09:00+01:00')
    .option('--expires-at <time>', 'When it stops working')
    .option('--max-clicks <count>', 'How many redirects it gives', wholeNumber)
    .option('--password <text>', 'What visitors must type')
    .option('--redirect-status <status>', '301, 302, 307 or 308', wholeNumber)
    .option('--forward-query', "Add the short URL's query to the destination")
    .option('--rules <json>', 'Routing rules, as the API takes them')
    .option(...DOMAIN);

export function addLinkCommands(program: Command): void {
  const shorten = clientCommand(program, 'shorten [url...]', 'Shorten URLs; with none, those on stdin, one a line', [
    'shorten https://example.com/a/long/address',
    'shorten https://example.com/sale --alias sale --tag spring --expires-at 2030-06-01',
    'shorten < urls.txt > short-urls.txt',
  ])
    .option('--alias <code>', 'The code that you want')
    .addOption(new Option('--strategy <name>', 'How the code is made').choices(STRATEGIES))
    .option('--no-reuse', 'Make a new link even if you have one for this URL');
  withSettings(shorten).action(async (urls, flags) => (await import('../shorten.ts')).shorten(urls, flags));

  clientCommand(program, 'get <code>', 'Show a link, named by its code or short URL', [
    'get sale',
    'get sale --history',
  ])
    .option(...DOMAIN)
    .option('--history', 'Show how it has changed')
    .action(async (code, flags) => (await links()).get(code, flags));

  clientCommand(program, 'list [words...]', 'List or search links, newest first', ['list', 'list sale --tag spring'])
    .option('--tag <tag>', 'Only links with this tag')
    .option('--domain <host>', "Only this domain's links")
    .option('--owner <name>', "Only this owner's links")
    .option('--limit <count>', 'At most this many (default: 50 on a terminal, else all)', wholeNumber)
    .option('--all', 'All of them, on a terminal too')
    .action(async (words, flags) => (await import('../list.ts')).list(words, flags));

  const edit = clientCommand(program, 'edit <code>', 'Change a link', [
    'edit sale --url https://example.com/summer',
    'edit sale --no-expires-at --enable',
  ]).option('--url <url>', 'Its destination');
  withSettings(edit)
    .addOption(new Option('--disable', 'Make it answer 410').conflicts('enable'))
    .option('--enable', 'Make it work again')
    .option('--if-version <version>', 'Only if it is still at this version', wholeNumber)
    .action(async (code, flags) => (await links()).edit(code, flags));
  for (const name of ['title', 'tag', 'not-before', 'expires-at', 'max-clicks', 'password', 'forward-query', 'rules']) {
    edit.option(`--no-${name}`, `Undo --${name}`);
  }

  clientCommand(program, 'delete <code...>', 'Delete links', ['delete sale', 'delete sale --purge'])
    .option(...DOMAIN)
    .option('--purge', 'Also erase their destinations, history and stats')
    .action(async (codes, flags) => (await links()).remove(codes, flags));
}
