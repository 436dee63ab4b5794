import { Fatal } from '@shortwire/core/fatal';
import type { NewLink } from '@shortwire/sdk';
import { counted } from '../../counted.ts';
import type { ClientFlags } from '../../settings/client-settings.ts';
import { connectPatiently } from '../connect.ts';
import { tell } from '../terminal/output.ts';
import { startProgress } from '../terminal/progress.ts';
import { addresser } from './address.ts';
import { unreadColumns } from './columns.ts';
import { type Outcome, sender } from './deliver.ts';
import { type Entry, type ReadFlags, readLinks } from './read-links.ts';
import { Report } from './report.ts';

export async function importFile(file: string, flags: ClientFlags & ReadFlags & { dryRun?: boolean }) {
  // One batch at a time, so that of two rows with one code the earlier wins.
  const client = connectPatiently(flags, { concurrency: 1 });
  const caller = await client.getCaller();
  if (caller.role === 'reader') throw new Fatal('This key may only read. Importing needs a writer or an admin key.');
  const address = addresser(client, caller);
  const deliver = flags.dryRun ? await (await import('./rehearse.ts')).rehearser(client, caller) : sender(client);
  const report = new Report(file === '-' ? 'stdin' : file, flags.dryRun === true);
  const progress = startProgress(true);

  /** Sends a part, and returns how to wait for it and report it. */
  async function send(entries: Entry[], share: number) {
    const links = await address(entries.flatMap((entry) => ('link' in entry ? entry.link : [])));
    const delivery = deliver(links);
    // Its failure is thrown where it is awaited.
    delivery.catch(() => {});
    return async () => {
      const outcomes = await delivery;
      let at = 0;
      for (const entry of entries) {
        if ('problem' in entry) report.fail(entry.line, entry.problem);
        else report.add(entry.line, entry.link, links[at] as NewLink, outcomes[at++] as Outcome);
      }
      progress.update(report.links, share);
    };
  }

  try {
    // The next part is read and in line while the server works on this one.
    let finishEarlier = async () => {};
    for await (const { entries, share, columns } of readLinks(file, flags)) {
      if (columns) report.unreadColumns = unreadColumns(columns);
      const finish = await send(entries, share);
      await finishEarlier();
      finishEarlier = finish;
    }
    await finishEarlier();
  } catch (error) {
    if (report.links > 0) tell(`Stopped after ${counted(report.links, 'link')}. Run it again: it makes no duplicates.`);
    throw error;
  } finally {
    progress.stop();
  }
  await report.print(flags.json);
}
