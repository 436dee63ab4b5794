import { join } from 'node:path';
import { tempDir } from '@shortwire/infra/testing';
import Database from 'better-sqlite3';
import { clickMaker, times } from '../rollups/testing/clicks.ts';
import { decodeClicks } from './click-batch.ts';
import { openClickLog } from './click-log.ts';

test("an erased link's clicks leave the file, late ones never reach it, and the others keep their cursors", async () => {
  const dataDir = tempDir();
  const [shipper, server] = times(2, () => openClickLog({ dataDir, clickRetentionDays: 1, log: console }));
  const file = new Database(join(dataDir, 'clicks.db'));
  const next = clickMaker();
  const clicks = times(9, (index) => next({ linkId: index % 3 ? '11' : '1', userAgent: `Agent ${index}` }));
  for (const start of [0, 3]) await shipper.publish(clicks.slice(start, start + 3));
  await server.erase('1');
  await shipper.publish(clicks.slice(6));

  const stored = file.prepare('SELECT clicks FROM batches').pluck().all().flatMap(decodeClicks);
  const kept = clicks.filter(({ linkId }) => linkId === '11');
  expect(stored.filter(({ userAgent, url, code }) => userAgent || url || code)).toEqual(kept);
  expect((await server.read(1, 2)).map(({ cursor, event }) => [cursor, event])).toEqual([
    [2, kept[0]],
    [3, kept[1]],
  ]);
  for (const opened of [file, shipper, server]) opened.close();
});
