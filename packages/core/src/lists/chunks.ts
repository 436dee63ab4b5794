/** Splits items, in order, into runs that weigh at most `limit`. An item that weighs more is a run of its own. */
export function chunks<T>(items: Iterable<T>, limit: number, weigh: (item: T) => number = () => 1): T[][] {
  const runs: T[][] = [];
  let run: T[] = [];
  let weight = Infinity;
  for (const item of items) {
    const own = weigh(item);
    weight += own;
    if (weight > limit) {
      run = [];
      runs.push(run);
      weight = own;
    }
    run.push(item);
  }
  return runs;
}
