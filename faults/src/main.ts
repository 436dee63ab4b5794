import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { FAULT_NAMES } from './faults/inject.ts';
import { type RunOptions, runTrial } from './run.ts';
import { MUTANTS } from './stage/bundle.ts';

function whole(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const given = new Command('npm run faults --')
  .description("Breaks Shortwire's processes and servers under load, and checks that it kept its promises.")
  .addOption(new Option('--deployment <kind>').choices(['cluster', 'embedded']).default('cluster'))
  .option('--replicas <n>', 'MongoDB members, and Kafka brokers: 1 or 3', whole, 1)
  .option('--seconds <n>', 'how long faults are begun for', whole, 60)
  .option('--seed <n>', 'decides the order, targets and lengths of the faults', whole)
  .option('--links <n>', 'new links a second', whole, 40)
  .option('--clicks <n>', 'visits a second', whole, 300)
  .option('--answer-ms <n>', 'the longest that a request may take', whole, 2000)
  .addOption(new Option('--faults <kind...>', 'only these').choices(FAULT_NAMES))
  .addOption(
    new Option('--mutant <name>', 'take a safeguard out; succeeds if that is caught').choices(Object.keys(MUTANTS)),
  )
  .parse()
  .opts<Omit<RunOptions, 'dir' | 'seed' | 'faults'> & Partial<RunOptions>>();

const mutant = given.mutant && MUTANTS[given.mutant];
const seed = given.seed ?? randomInt(1, 1_000_000);
const dir = mkdtempSync(join(tmpdir(), 'shortwire-faults-'));
// Leaving by `exit` is what ends the servers and unmounts the disks.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

console.log(`${given.deployment}, seed ${seed}, logs in ${dir}`);
const findings = await runTrial({ ...given, dir, seed, faults: given.faults ?? mutant?.faults ?? FAULT_NAMES });
const passed = mutant ? findings.broken.has(mutant.breaks) : findings.broken.size === 0;
if (mutant) console.log(`The mutant ${given.mutant} was ${passed ? 'caught' : 'NOT CAUGHT'}.`);
if (passed) process.on('exit', () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
else writeFileSync(join(dir, 'findings.txt'), [...findings.broken].flat(2).join('\n'));
process.exit(passed ? 0 : 1);
