import { checkStats, rebuildStats } from '@shortwire/analytics';
import { type Differs, Fatal } from '@shortwire/core';
import { counted } from '../counted.ts';
import type { Settings } from '../settings/read-settings.ts';
import { withInstallation } from './installation.ts';
import { checkCache, fillCache } from './redirect-cache.ts';

const MOST_NAMED = 100;

/** Works on one read model, prints what it names and then its outcome, and resolves to the number of differences. */
async function step(model: string, verdict: string, work: (differs: Differs) => Promise<string>): Promise<number> {
  let count = 0;
  const outcome = await work((line) => {
    if (++count <= MOST_NAMED) console.log(`${model}: ${line}`);
  });
  const cut = count > MOST_NAMED ? ` (the first ${MOST_NAMED} are named above)` : '';
  console.log(`${model}: ${outcome}${count > 0 ? `; ${counted(count, 'difference')} ${verdict}${cut}` : ''}`);
  return count;
}

const retained = ({ clicks, since }: { clicks: number; since?: number }) =>
  `${counted(clicks, 'retained click')}${since === undefined ? '' : `, from ${new Date(since).toISOString()} on`}`;

export const verify = (settings: Settings): Promise<void> =>
  withInstallation(settings, async (adapters) => {
    const store = adapters.store();
    const cache = adapters.cluster?.cache();
    const check = (model: string, work: (differs: Differs) => Promise<string>) =>
      step(model, 'found', async (differs) => `compared with ${await work(differs)}`);

    const inCatalogue = await check('catalogue', async (differs) => {
      await store.readModels.checkCatalogue(differs, false);
      return 'the events';
    });
    let differences = inCatalogue;
    if (inCatalogue > 0) console.log(`search${cache ? ' and Redis' : ''}: not compared, since the catalogue is wrong`);
    else {
      differences += await check('search', async (differs) =>
        counted(await store.readModels.checkSearch(differs), 'link'),
      );
      if (cache) {
        differences += await check('Redis', async (differs) =>
          counted(await checkCache(store, cache, differs, false), 'link'),
        );
      }
    }
    differences += await check('stats', async (differs) =>
      retained(await checkStats(adapters.clicks(), adapters.rollups(), differs)),
    );
    if (differences > 0) throw new Fatal(`Found ${counted(differences, 'difference')}. Run "shortwire rebuild".`);
    console.log('Every read model agrees with the events.');
  });

export const rebuild = (settings: Settings): Promise<void> =>
  withInstallation(settings, async (adapters) => {
    const store = adapters.store();
    const cache = adapters.cluster?.cache();
    const make = (model: string, work: (differs: Differs) => Promise<string>) =>
      step(model, 'mended', async (differs) => `rebuilt from ${await work(differs)}`);

    await make('catalogue', async (differs) => {
      await store.readModels.checkCatalogue(differs, true);
      return 'the events';
    });
    await make('search', async () => counted(await store.readModels.rebuildSearch(), 'link'));
    if (cache) {
      await make('Redis', async (differs) => {
        await checkCache(store, cache, differs, true);
        return counted(await fillCache(store, cache), 'link');
      });
    }
    // Stats that were lost have forgotten the purges, and Kafka still has those links' clicks.
    for await (const events of store.archive.events()) {
      for (const { link } of events) if (link.purged) await adapters.rollups().purge(link);
    }
    await make('stats', async () => retained(await rebuildStats(adapters.clicks(), adapters.rollups())));
  });
