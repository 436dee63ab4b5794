import { existsSync } from 'node:fs';
import type { Adapters } from '@shortwire/adapters';
import { packLink, type RegistryKind } from '@shortwire/core';
import { counted } from '../counted.ts';
import { adminKeyFile } from '../local-server.ts';
import { isCluster } from '../open-adapters.ts';
import { findAdminKey } from '../serve/admin-key.ts';
import type { Settings } from '../settings/read-settings.ts';
import { type Group, writeBackup } from './backup-file.ts';
import { withInstallation } from './installation.ts';

/** A kind that is missing here is a type error, and not a gap in every backup. */
const EVERY_KIND: Record<RegistryKind, true> = { key: true, domain: true, denied: true };
const REGISTRY_KINDS = Object.keys(EVERY_KIND) as RegistryKind[];

export async function backup(settings: Settings, file: string): Promise<void> {
  let events = 0;

  // The order stands in for a snapshot. Every link in the stats is in the events, no claim is older than its link's
  // state, and the numbering is past every id.
  async function* everything(adapters: Adapters): AsyncGenerator<Group> {
    const { archive, registry } = adapters.store();
    for await (const record of adapters.rollups().dump()) yield { kind: 'stats', records: [record] };
    for await (const page of archive.events()) {
      events += page.length;
      yield { kind: 'event', records: page.map((event) => ({ ...event, link: packLink(event.link) })) };
    }
    for await (const records of archive.claims()) yield { kind: 'claim', records };
    for await (const records of archive.clicksTaken()) yield { kind: 'clicksTaken', records };
    for (const kind of REGISTRY_KINDS) {
      yield { kind: 'registry', records: (await registry.list(kind)).map((record) => ({ kind, record })) };
    }
    if (!settings.adminKey && !isCluster(settings) && existsSync(adminKeyFile(settings.dataDir))) {
      yield { kind: 'adminKey', records: [findAdminKey(settings).key] };
    }
    yield { kind: 'numbering', records: [await archive.numbering()] };
  }

  await withInstallation(settings, (adapters) => writeBackup(file, everything(adapters)));
  console.log(
    `Wrote ${counted(events, 'link event')}, with the stats and keys, to ${file}. It holds secrets: keep it safe.`,
  );
}
