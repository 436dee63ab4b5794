import { BLOCKS_PER_MINUTE, type ClickRequest, type Counters, grantable, type Installation } from '@shortwire/core';
import { LONGEST_STEP, MINUTE_MS, newInstallation } from '../../store/installation.ts';
import { attempt, type Sqlite, whenUnlocked } from '../sqlite.ts';

const VISITOR_WAITS_MS = 1500;

export function sqliteCounters(db: Sqlite): Counters {
  const installed = db.prepare<[], Installation>(
    'SELECT epoch, code_key AS codeKey, visitor_key AS visitorKey FROM installation',
  );
  const install = db.prepare(
    'INSERT INTO installation SELECT @epoch, @codeKey, @visitorKey WHERE NOT EXISTS (SELECT * FROM installation)',
  );
  const advance = db
    .prepare(`
      UPDATE counters SET value = max(value, min(@floor, value + ${LONGEST_STEP})) + @count
      WHERE name = @name RETURNING value - @count`)
    .pluck();
  const taken = db.prepare<[string], number>('SELECT taken FROM clicks_taken WHERE link_id = ?').pluck();
  const setTaken = db.prepare('INSERT OR REPLACE INTO clicks_taken VALUES (?, ?)');

  function installation(): Installation {
    if (!installed.get()) install.run(newInstallation(Date.now()));
    return installed.get() as Installation;
  }

  // In a transaction of its own, a failure to commit cannot go unseen behind the row that it returns.
  const reserve = db.transaction((name: string, count: number, floor: number) => {
    return advance.get({ name, count, floor }) as number;
  }).immediate;

  const take = db.transaction((requests: readonly ClickRequest[]) =>
    requests.map((request) => {
      const before = taken.get(request.linkId) ?? 0;
      const granted = grantable(request, before);
      if (granted > 0) setTaken.run(request.linkId, before + granted);
      return granted;
    }),
  ).immediate;

  return {
    installation: () => attempt(installation),
    reserveBlocks: (count) =>
      attempt(() => {
        const { epoch } = installation();
        return reserve('blocks', count, Math.floor((Date.now() - epoch) / MINUTE_MS) * BLOCKS_PER_MINUTE);
      }),
    reserveSequence: (count) => attempt(() => reserve('sequence', count, 0) + 1),
    // Links that are used up are refused without waiting for the write lock.
    takeClicks: (requests) =>
      attempt(() =>
        requests.some((request) => grantable(request, taken.get(request.linkId)) > 0)
          ? whenUnlocked(db, VISITOR_WAITS_MS, () => take(requests))
          : requests.map(() => 0),
      ),
    clicksTaken: (linkId) => attempt(() => taken.get(linkId) ?? 0),
  };
}
