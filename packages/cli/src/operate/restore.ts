import { writeFileSync } from 'node:fs';
import type { Adapters } from '@shortwire/adapters';
import { type Claim, type EventStore, Fatal, type Numbering, type RedirectCache, unpackLink } from '@shortwire/core';
import { counted } from '../counted.ts';
import { adminKeyFile } from '../local-server.ts';
import { isCluster } from '../open-adapters.ts';
import { claimDataDir } from '../serve/claim-data-dir.ts';
import { ROLE_NAMES } from '../serve/role.ts';
import type { Settings } from '../settings/read-settings.ts';
import { type Group, readBackup } from './backup-file.ts';
import { placeOf, withStores } from './installation.ts';

/** Events go in as any others do, so the catalogue, the search index and the links topic follow by themselves. */
export async function restore(settings: Settings, file: string): Promise<void> {
  const { numbering, adminKey, events } = await readThrough(file);
  const release = claimDataDir(settings, isCluster(settings) ? [] : ROLE_NAMES);
  await withStores(settings, async (adapters) => {
    const { archive } = adapters.store();
    if (!((await archive.isEmpty()) && (await adapters.rollups().isEmpty()))) {
      throw new Fatal(`There is data in ${placeOf(settings)}, and a restore overwrites nothing. Choose an empty one.`);
    }
    if (adapters.cluster) await empty(adapters.cluster.cache());
    await archive.beginRestore(numbering);
    for await (const group of readBackup(file)) await load(adapters, group);
    if (adminKey && !adapters.cluster) {
      writeFileSync(adminKeyFile(settings.dataDir), `${adminKey}\n`, { mode: 0o600, flush: true });
    }
    await archive.endRestore();
  }).finally(release);
  console.log(`Restored ${counted(events, 'link event')}, with the stats and keys, into ${placeOf(settings)}.`);
  if (adminKey && isCluster(settings)) console.log('To keep the old admin key, set SHORTWIRE_ADMIN_KEY to it.');
}

/** Finds any damage before anything is written. */
async function readThrough(file: string) {
  let numbering: Numbering | undefined;
  let adminKey: string | undefined;
  let events = 0;
  for await (const group of readBackup(file)) {
    if (group.kind === 'event') events += group.records.length;
    if (group.kind === 'numbering') [numbering] = group.records;
    if (group.kind === 'adminKey') [adminKey] = group.records;
  }
  if (!numbering) throw new Fatal(`${file} is damaged: it has no numbering.`);
  return { numbering, adminKey, events };
}

/** Redis may have outlived the database that was lost, and hold versions that the backup does not. */
async function empty(cache: RedirectCache) {
  for await (const keys of cache.keys()) await cache.drop(keys);
  await cache.rewind();
}

async function load(adapters: Adapters, group: Group) {
  const { events, registry, archive } = adapters.store();
  switch (group.kind) {
    case 'stats':
      return adapters.rollups().load(group.records);
    case 'event': {
      const commits = group.records.map((event) => ({ event: { ...event, link: unpackLink(event.link) } }));
      await events.append(commits);
      // The stats were read first, so they may be from before a purge.
      for (const { event } of commits) if (event.link.purged) await adapters.rollups().purge(event.link);
      return;
    }
    case 'claim':
      return loadClaims(events, group.records);
    case 'clicksTaken':
      return archive.loadClicksTaken(group.records);
    case 'registry':
      for (const { kind, record } of group.records)
        await registry.add(kind, 'id' in record ? record.id : record.host, record);
  }
}

/** Claims were read after the events, so some may be for links that the backup does not have. */
async function loadClaims(events: EventStore, claims: Claim[]) {
  const links = await events.current(claims.map(({ key }) => key));
  const known = claims.filter(({ version }, index) => version <= (links[index]?.version ?? 0));
  await events.append(known.map((claim) => ({ claims: [claim] })));
}
