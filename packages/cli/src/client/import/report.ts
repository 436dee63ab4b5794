import type { NewLink } from '@shortwire/sdk';
import { counted } from '../../counted.ts';
import { complain, print, printJson, tell } from '../terminal/output.ts';
import type { Outcome } from './deliver.ts';

/** Every problem goes to stderr. The JSON report keeps this many. */
const MOST_PROBLEMS = 1000;
const MOST_DOMAINS_NAMED = 5;

/** Counts what became of a file's links, and says at once what needs a person. */
export class Report {
  readonly #totals = { created: 0, existing: 0, failed: 0, locked: 0 };
  readonly #problems: { line: number; problem: string }[] = [];
  readonly #unregistered = new Set<string>();
  unreadColumns: string[] = [];

  constructor(
    private readonly file: string,
    private readonly dryRun: boolean,
  ) {}

  get links(): number {
    return this.#totals.created + this.#totals.existing + this.#totals.failed;
  }

  fail(line: number, problem: string): void {
    if (this.#totals.failed++ < MOST_PROBLEMS) this.#problems.push({ line, problem });
    complain(`${this.file}, line ${line}: ${problem}`);
  }

  add(line: number, asRead: NewLink, asSent: NewLink, outcome: Outcome): void {
    if (typeof outcome === 'object') {
      this.fail(line, outcome.problem);
      return;
    }
    this.#totals[outcome]++;
    if (asRead.domain && !asSent.domain && this.#unregistered.size < MOST_DOMAINS_NAMED) {
      this.#unregistered.add(asRead.domain);
    }
    if (outcome === 'created' && asSent.password) {
      this.#totals.locked++;
      const edit = `shortwire edit ${asSent.alias}${asSent.domain ? ` --domain ${asSent.domain}` : ''}`;
      tell(
        `${this.file}, line ${line}: It had a password, so it arrives disabled. Run: ${edit} --password NEW --enable`,
      );
    }
  }

  async print(json: boolean | undefined): Promise<void> {
    const { dryRun, unreadColumns } = this;
    const unregisteredDomains = [...this.#unregistered];
    if (json)
      return printJson({ dryRun, ...this.#totals, problems: this.#problems, unreadColumns, unregisteredDomains });
    if (unreadColumns.length > 0) tell(`Columns that were not read: ${unreadColumns.join(', ')}.`);
    if (unregisteredDomains.length > 0) {
      tell(`Links of ${unregisteredDomains.join(', ')} land on the default domain, since theirs is not registered.`);
    }
    const { created, existing, failed, locked } = this.#totals;
    const rest = Object.entries({ 'disabled for want of a password': locked, 'already there': existing, failed })
      .filter(([, amount]) => amount > 0)
      .map(([what, amount]) => `; ${amount.toLocaleString('en-US')} ${what}`);
    await print(`${dryRun ? 'Would import' : 'Imported'} ${counted(created, 'link')}${rest.join('')}.`);
  }
}
