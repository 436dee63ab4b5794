// `npm run bench -- [scenario…] [flags]`. Each file in scenarios/ is one scenario; its default export runs it.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { Bench, type Options, type Scenario } from './bench.ts';

const folder = new URL('scenarios/', import.meta.url);
const all = readdirSync(folder).map((file) => basename(file, '.ts'));

function wholeNumber(least: number) {
  return (text: string) => {
    if (!/^\d+$/.test(text) || Number(text) < least) throw new InvalidArgumentError(`Give a whole number ≥ ${least}.`);
    return Number(text);
  };
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[scenario...]', 'default: redirects').choices([...all, 'all']))
  .option('--duration <seconds>', 'of each round', wholeNumber(1), 10)
  .option('--rounds <count>', 'the median round is reported', wholeNumber(1), 3)
  .option('--subjects <names>', 'measure only these, comma-separated', (text) => text.split(','))
  .option('--connections <count>', 'that the load generator keeps open', wholeNumber(1), 64)
  .option('--links <count>', "instead of the scenario's own number", wholeNumber(1))
  .option('--rate <per-second>', 'offered while latency is measured; 0 skips that', wholeNumber(0), 11_600)
  .option('--sustain <seconds>', 'how long design-load lasts', wholeNumber(1), 300)
  .option('--keep <folder>', 'keeps the seeded stores of large, wide and design-load here, and uses them again')
  .option('--bulk', 'wide also times export, backup, verify, rebuild and restore')
  .option('--chart <file>', 'redirects draws its results as SVG')
  .parse();

const named = program.args.length > 0 ? program.args : ['redirects'];

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of named.includes('all') ? all : named) {
  const bench = new Bench(program.opts<Options>());
  const interrupt = () => bench.close().finally(() => process.exit(130));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    const scenario: Scenario = (await import(new URL(`${name}.ts`, folder).href)).default;
    console.log(`\n${name}`);
    await scenario(bench);
  } catch (error) {
    console.error(`${name} failed: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  } finally {
    await bench.close();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
