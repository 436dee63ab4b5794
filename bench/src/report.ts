export const whole = (value: number) => Math.round(value).toLocaleString('en-US');

/** Prints a Markdown table; the first row is its head. */
export function printTable([head = [], ...rows]: string[][]): void {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]) =>
    `| ${widths.map((width, column) => (row[column] ?? '')[column ? 'padStart' : 'padEnd'](width)).join(' | ')} |`;
  console.log(['', ...[head, widths.map((width) => '-'.repeat(width)), ...rows].map(line)].join('\n'));
}

export interface Target {
  subject: string;
  /** A rate a second, or with `peer` a multiple of that subject's rate. */
  atLeast: number;
  peer?: string;
}

/** Prints the targets whose subjects were measured. */
export function printTargets(targets: Target[], results: Map<string, { rate: number }>): void {
  const rows = targets.flatMap(({ subject, atLeast, peer }) => {
    const rate = results.get(subject)?.rate;
    const unit = peer ? results.get(peer)?.rate : 1;
    if (rate === undefined || unit === undefined) return [];
    const show = (value: number) => (peer ? `${value.toFixed(2)}x` : `${whole(value)}/s`);
    const verdict = rate / unit >= atLeast ? 'met' : 'MISSED';
    return [[peer ? `${subject} / ${peer}` : subject, show(rate / unit), show(atLeast), verdict]];
  });
  if (rows.length > 0) printTable([['Measure', 'Measured', 'Target', 'Verdict'], ...rows]);
}

export interface Figure {
  name: string;
  value: number;
  atLeast?: number;
  under?: number;
}

/** Prints a column for each subject. All have the same figures, in the same order. */
export function printFigures(results: Map<string, Figure[]>): void {
  const show = (value: number) => (value >= 100 || Number.isInteger(value) ? whole(value) : value.toFixed(2));
  function cell({ value, atLeast, under }: Figure) {
    if (atLeast !== undefined) return `${show(value)} (${value >= atLeast ? '' : 'MISSED: '}≥ ${show(atLeast)})`;
    if (under !== undefined) return `${show(value)} (${value < under ? '' : 'MISSED: '}< ${show(under)})`;
    return show(value);
  }
  const columns = [...results.values()];
  const rows = columns[0]?.map(({ name }, row) => [name, ...columns.map((figures) => cell(figures[row] as Figure))]);
  printTable([['Measure (target)', ...results.keys()], ...(rows ?? [])]);
}
