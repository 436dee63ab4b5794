// Every API call, SDK method and command, at 1,000 links and at 5 million. Only those of `--bulk` may grow.
import { allRoles, type Deployment } from '@shortwire/infra';
import type { Bench } from '../bench.ts';
import { printTable, whole } from '../report.ts';
import { seededDeployment } from '../scale/seeded.ts';
import { Visits } from '../scale/visits.ts';
import type { ShortLink } from '../traffic.ts';
import { timeCalls } from '../wide/calls.ts';
import { timeBulkCommands, timeCommands } from '../wide/commands.ts';

const SMALL = 1000;

type Times = Map<string, number[]>;

async function measure(bench: Bench, kind: Deployment['kind'], least: number) {
  const { deployment, links } = await seededDeployment(bench, kind, {
    links: least,
    fresh: least === SMALL,
    unprojected: true,
  });
  await deployment.start(allRoles);
  const visits = await Visits.begin(bench, deployment);
  const sample = links.sample();
  await visits.check(sample);
  await visits.counted();
  const old = sample[sample.length / 2 + 1] as ShortLink;
  const calls = await timeCalls(deployment, visits, old);
  const commands = await timeCommands(deployment, visits, old);
  await visits.counted();
  const bulk: Times = bench.options.bulk ? await timeBulkCommands(bench, deployment, links.count) : new Map();
  return { size: whole(links.count), calls, commands, bulk };
}

/** Twice as long, and by more than noise. */
const grows = ([small = 0]: number[], [large = 0]: number[]) => large > 2 * small && large > small + 5;

export default async function wide(bench: Bench): Promise<void> {
  const { links = 5_000_000 } = bench.options;
  await bench.eachSubject({ embedded: 'embedded', cluster: 'cluster' } as const, async (kind) => {
    const small = await bench.scoped(() => measure(bench, kind, SMALL));
    const large = await measure(bench, kind, links);
    const rows = (part: 'calls' | 'commands' | 'bulk') =>
      Array.from(small[part], ([label, few]) => {
        const many = large[part].get(label) ?? [];
        const times = few.flatMap((ms, column) => [ms, many[column] ?? 0]).map((ms) => ms.toFixed(1));
        return [label, part !== 'bulk' && grows(few, many) ? 'GROWS' : '', ...times];
      });
    const sizes = (what: string) => [small, large].map(({ size }) => `${what} at ${size}`);
    printTable([[`Call (${kind}), median ms`, 'Verdict', ...sizes('SDK'), ...sizes('API')], ...rows('calls')]);
    printTable([[`Command (${kind}), median ms`, 'Verdict', ...sizes('Run')], ...rows('commands'), ...rows('bulk')]);
  });
}
