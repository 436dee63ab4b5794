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
  .addArgument(new Argument('[scenario...]', 'default: all').choices(all))
  .option('--duration <seconds>', 'of each round', wholeNumber(1), 10)
  .option('--rounds <count>', 'the median round is reported', wholeNumber(1), 3)
  .option('--subjects <names>', 'measure only these, comma-separated', (text) => text.split(','))
  .option('--connections <count>', 'that the load generator keeps open', wholeNumber(1), 64)
  .option('--links <count>', "instead of the scenario's own number", wholeNumber(1))
  .option('--rate <per-second>', 'offered while latency is measured; 0 skips that', wholeNumber(0), 11_600)
  .parse();

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of program.args.length > 0 ? program.args : all) {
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
