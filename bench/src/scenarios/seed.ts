// Makes the stores that `large`, `wide` and `design-load` share, ahead of them. It measures nothing.
import type { Bench } from '../bench.ts';
import { seededStore } from '../scale/seeded.ts';

export default async function seed(bench: Bench): Promise<void> {
  const { keep, links = 5_000_000 } = bench.options;
  if (!keep) return console.log('Without --keep, each scenario seeds its own store.');
  await bench.eachSubject({ embedded: 'embedded', cluster: 'cluster' } as const, (kind) =>
    seededStore(keep, kind, links),
  );
}
