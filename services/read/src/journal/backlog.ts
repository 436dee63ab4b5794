import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Gauge } from 'prom-client';
import { segmentsIn, sourcesIn } from './segments.ts';

/** The size of all the clicks on this node that are not yet shipped, whichever worker wrote them. */
export async function backlogBytes(dir: string): Promise<number> {
  const segments = sourcesIn(dir).flatMap((source) => segmentsIn(join(dir, source)));
  // One that is gone may only have been renamed, and a backlog of 0 must mean that all is shipped.
  const sizes = await Promise.all(
    segments.map(({ file }) =>
      stat(file).then(
        ({ size }) => size,
        () => 1,
      ),
    ),
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function measureJournal(dir: string): void {
  new Gauge({
    name: 'shortwire_journal_backlog_bytes',
    help: 'Size of the clicks that are journalled and not yet shipped.',
    async collect() {
      this.set(await backlogBytes(dir));
    },
  });
}
