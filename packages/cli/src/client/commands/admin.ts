import { type Command, Option } from 'commander';
import type { HostList } from '../admin.ts';
import { clientCommand, wholeNumber } from './declare.ts';

const admin = () => import('../admin.ts');

const HOST_LISTS = {
  domains: ['Manage short domains', 'go.example.com'],
  'denied-hosts': ['Manage the hosts that no link may lead to', 'spam.example'],
} as const;

export function addAdminCommands(program: Command): void {
  const keys = program.command('keys').description('Manage API keys');
  clientCommand(keys, 'list', 'List the keys', ['keys']).action(async (flags) => (await admin()).listKeys(flags));
  clientCommand(keys, 'create <name>', 'Make a key and print it, once', ['keys create newsletter --owner marketing'])
    .option('--owner <name>', 'Whose links it makes and sees (default: yours)')
    .addOption(new Option('--role <role>', 'What it may do').choices(['admin', 'writer', 'reader']).default('writer'))
    .option('--rate-limit <count>', "Requests a second, in place of the server's limit", wholeNumber)
    .action(async (name, flags) => (await admin()).createKey(name, flags));
  clientCommand(keys, 'revoke <id>', 'Revoke a key').action(async (id, flags) => (await admin()).revokeKey(id, flags));

  for (const list of Object.keys(HOST_LISTS) as HostList[]) {
    const [about, example] = HOST_LISTS[list];
    const group = program.command(list).description(about);
    clientCommand(group, 'list', 'List them', [list]).action(async (flags) => (await admin()).listHosts(list, flags));
    clientCommand(group, 'add <host>', 'Add one', [`${list} add ${example}`]).action(async (host, flags) =>
      (await admin()).addHost(list, host, flags),
    );
    clientCommand(group, 'remove <host>', 'Remove one', [`${list} remove ${example}`]).action(async (host, flags) =>
      (await admin()).removeHost(list, host, flags),
    );
  }
}
