import type { NewKey } from '@shortwire/sdk';
import type { ClientFlags } from '../settings/client-settings.ts';
import { connect } from './connect.ts';
import { print, printJson, tell } from './terminal/output.ts';
import { printTable } from './terminal/table.ts';

export type HostList = 'domains' | 'denied-hosts';

export async function listKeys(flags: ClientFlags) {
  const keys = await connect(flags).listKeys();
  if (flags.json) return printJson(keys);
  if (keys.length === 0)
    return tell('There are no keys but the admin key. Make one with "shortwire keys create NAME".');
  const rows = keys.map(({ id, name, owner, role, createdAt }) => [id, name, owner, role, createdAt.slice(0, 10)]);
  await printTable(['ID', 'NAME', 'OWNER', 'ROLE', 'CREATED'], rows);
}

export async function createKey(
  name: string,
  { owner, role, rateLimit, ...flags }: ClientFlags & Omit<NewKey, 'name'>,
) {
  const made = await connect(flags).createKey({ name, owner, role, rateLimit });
  if (flags.json) return printJson(made);
  tell(`Made the ${made.role} key ${made.id} for ${made.owner}. Keep it now: it is never shown again.`);
  await print(made.key);
}

export async function revokeKey(id: string, flags: ClientFlags) {
  await connect(flags).revokeKey(id);
  return flags.json ? printJson({ id, revoked: true }) : tell(`Revoked ${id}.`);
}

export async function listHosts(list: HostList, flags: ClientFlags) {
  const hosts = await connect(flags)[list === 'domains' ? 'listDomains' : 'listDeniedHosts']();
  if (flags.json) return printJson(hosts);
  if (hosts.length === 0) return tell(`There are none. Add one with "shortwire ${list} add HOST".`);
  const rows = hosts.map(({ host, createdAt }) => [host, createdAt.slice(0, 10)]);
  await printTable(['HOST', 'ADDED'], rows);
}

export async function addHost(list: HostList, host: string, flags: ClientFlags) {
  const added = await connect(flags)[list === 'domains' ? 'addDomain' : 'denyHost'](host);
  return flags.json ? printJson(added) : tell(`Added ${added.host}.`);
}

export async function removeHost(list: HostList, host: string, flags: ClientFlags) {
  await connect(flags)[list === 'domains' ? 'removeDomain' : 'allowHost'](host);
  return flags.json ? printJson({ host, removed: true }) : tell(`Removed ${host}.`);
}
