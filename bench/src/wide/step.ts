const TURNS = 5;

/** One use of the product. It resolves to whether the answer was right. `name` is new at each turn, and shared by its steps. */
export type Step<Client> = (client: Client, name: string) => Promise<boolean>;

/** Runs the steps in order, several times over, and gives the median of each figure that `time` takes of each. */
export async function timeSteps<Client>(
  steps: Record<string, Step<Client>>,
  time: (run: (client: Client) => Promise<void>) => Promise<number[]>,
  turns = TURNS,
): Promise<Map<string, number[]>> {
  const taken = new Map(Object.keys(steps).map((label) => [label, [] as number[][]]));
  for (let turn = 0; turn < turns; turn++) {
    console.error(`  ${taken.size} steps, turn ${turn + 1} of ${turns}`);
    const name = `w${Math.random().toString(36).slice(2, 10)}`;
    for (const [label, step] of Object.entries(steps)) {
      const figures = await time(async (client) => {
        if (!(await step(client, name))) throw new Error(`"${label}" gave a wrong answer`);
      });
      taken.get(label)?.push(figures);
    }
  }
  const medians = (runs: number[][]) =>
    (runs[0] ?? []).map((_, column) => runs.map((run) => run[column] ?? 0).sort((a, b) => a - b)[turns >> 1] ?? 0);
  return new Map(Array.from(taken, ([label, runs]) => [label, medians(runs)]));
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
