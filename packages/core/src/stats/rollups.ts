import { setTimeout as sleep } from 'node:timers/promises';
import type { Rollups } from '../ports/rollups.ts';
import type { StatsRows } from '../ports/stats-rows.ts';
import { Ledger } from './ledger.ts';
import { passMarks } from './marks.ts';
import { toQuarters } from './quarters.ts';
import { startRecount } from './recount.ts';
import { rankLinks, toReport } from './report.ts';
import { endRecount, erasWritten, type State } from './state.ts';
import { clip } from './tree/era.ts';
import { eraseSome } from './tree/erase.ts';
import { countLinks, gather } from './tree/gather.ts';
import { BUFFER_SIZES } from './tree/pour.ts';
import { subjectOf } from './tree/subject.ts';

const RECOUNT_DEAD_AFTER_MS = 10 * 60_000;

const isAbandoned = ({ recount }: State) => recount && Date.now() - recount.seenAt > RECOUNT_DEAD_AFTER_MS;

/** The stats, on any store of rows. The buffers' sizes are no part of the format. */
export function rollupsOn(rows: StatsRows, sizes = BUFFER_SIZES): Rollups {
  const ledger = new Ledger(rows, sizes);

  async function erase(link: { id: string; owner: string }) {
    for (let more = true; more; ) {
      more = await ledger.change(async (draft, state) => {
        await ledger.purged.add(draft, state, link);
        let left = false;
        for (const { layout } of erasWritten(state)) left = (await eraseSome(draft, layout, link)) || left;
        if (!left) state.erasing = state.erasing.filter(({ id }) => id !== link.id);
        return left;
      });
      // Lets other processes have their turn to write.
      if (more) await sleep(10);
    }
  }

  return {
    add: (deliveries) =>
      ledger.change(async (draft, state) => {
        const fresh = await passMarks(draft, deliveries);
        await ledger.count(draft, state, erasWritten(state), fresh);
        return fresh.length;
      }),

    async report(scope, range) {
      const quarters = toQuarters(range);
      const { answer, state } = await ledger.ask((eras) => gather(clip(eras, quarters), subjectOf(scope)));
      if ('linkId' in scope) return toReport(answer);
      const count = async (ids: string[]) => (await ledger.ask((eras) => countLinks(clip(eras, quarters), ids))).answer;
      const links = await rankLinks(answer.summary, count);
      return toReport(
        answer,
        links.filter((link) => !state.erasing.some(({ id }) => id === link.id)),
      );
    },

    totals: async (linkIds) => (await ledger.ask((eras) => countLinks(eras, linkIds))).answer,

    purge: erase,

    async tidy(fineBefore) {
      const state = await ledger.state();
      for (const link of state.erasing) await erase(link);
      if (isAbandoned(state)) await ledger.change(async (_, now) => isAbandoned(now) && endRecount(now));
      await ledger.dropRetired();
      if (fineBefore === undefined) return;
      await ledger.change(async (_, now) => {
        now.expiredBefore = Math.max(now.expiredBefore ?? fineBefore, fineBefore);
      });
      await ledger.dropAll((limit) => rows.expired(fineBefore, limit));
    },

    recount: () => startRecount(ledger),

    async *dump() {
      for await (const row of rows.scan()) yield { ...row, data: row.data.toString('base64') };
    },

    load(records) {
      const put = records.map(({ key, part, data, until }) => ({
        key,
        part,
        until,
        data: Buffer.from(data, 'base64'),
      }));
      return rows.write(async () => ({ changes: { clear: [], drop: [], put }, result: undefined }));
    },

    isEmpty: () => rows.isEmpty(),
  };
}
