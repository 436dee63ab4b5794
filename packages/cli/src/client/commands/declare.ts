import { type Command, InvalidArgumentError } from 'commander';
import { watchOutput } from '../terminal/output.ts';

/** A command that talks to the API. Each example is what follows `shortwire`. */
export function clientCommand(parent: Command, usage: string, about: string, examples: string[] = []): Command {
  const shown = examples.map((example) => `\n  shortwire ${example}`).join('');
  return parent
    .command(usage, { isDefault: usage === 'list' && parent.parent !== null })
    .description(about)
    .optionsGroup('Server and output:')
    .option('--server <url>', "The API's address, or SHORTWIRE_URL (default: the local server)")
    .option('--key <key>', "An API key, or SHORTWIRE_KEY (default: the local server's admin key)")
    .option('--data-dir <folder>', "The local server's data folder, or SHORTWIRE_DATA_DIR")
    .option('--json', 'Print JSON')
    .optionsGroup('Options:')
    .addHelpText('after', shown && `\nExamples:${shown}`)
    .hook('preAction', watchOutput);
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

export const repeated = (value: string, earlier: string[] | false = []): string[] => [...(earlier || []), value];

export const DOMAIN = ['--domain <host>', "The link's domain, unless it is the default one"] as const;
