import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { binary } from '@shortwire/infra';
import type { PromiseName } from '../findings.ts';

interface Mutant {
  /** The promise that the checker must find broken. */
  breaks: PromiseName;
  /** The faults that bring the flaw out. */
  faults: string[];
  edits: [from: string, to: string][];
}

/** Builds with one safeguard taken out, to show that the checker can fail. */
export const MUTANTS = {
  journal: {
    breaks: 'counted',
    faults: ['kill-worker'],
    edits: [
      ['this.#records += record;', 'response.end(); this.#records += record;'],
      ['setImmediate(this.#flush)', 'setTimeout(this.#flush, 250)'],
    ],
  },
  'version-guard': {
    breaks: 'fresh',
    faults: ['redis-old-snapshot'],
    edits: [
      ['>= held then', '>= 0 then'],
      ['return link.version < (this.#recent', 'return false && link.version < (this.#recent'],
    ],
  },
  deduplication: {
    breaks: 'counted',
    faults: ['kill-analytics'],
    edits: [['if (click.sequence <= mark.last) continue;', '']],
  },
} satisfies Record<string, Mutant>;

export type MutantName = keyof typeof MUTANTS;

/** Copies the built program, so that a later build does not disturb the run. Returns the copy's executable. */
export function copyBundle(folder: string, mutant?: MutantName): string {
  cpSync(dirname(binary), folder, { recursive: true });
  symlinkSync(join(binary, '../../../../node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  const files = readdirSync(folder).flatMap((name) => (name.endsWith('.js') ? join(folder, name) : []));
  for (const [from, to] of mutant ? MUTANTS[mutant].edits : []) {
    const [file, another] = files.filter((each) => readFileSync(each, 'utf8').includes(from));
    if (!file || another) throw new Error(`The mutant ${mutant} needs \`${from}\` in exactly one file of the bundle`);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  }
  return join(folder, basename(binary));
}
