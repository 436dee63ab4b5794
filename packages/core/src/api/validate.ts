import type { z } from 'zod';
import { Problem } from '../problem.ts';

const MOST_ISSUES = 5;
const LONGEST_NAME = 60;

const quote = (name: string) => JSON.stringify(name.slice(0, LONGEST_NAME));

function explain(issue: z.core.$ZodIssue, part: string, parent: PropertyKey[] = []): string {
  const path = [...parent, ...issue.path];
  const field = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  const place = field === '' ? `the ${part}` : `"${field.replace(/^\./, '')}"`;
  if (issue.code === 'unrecognized_keys') {
    return `Unknown field ${issue.keys.slice(0, MOST_ISSUES).map(quote).join(', ')} in ${place}.`;
  }
  if (issue.code === 'invalid_union') {
    const nearest = issue.errors.toSorted((a, b) => a.length - b.length)[0]?.[0];
    if (nearest) return explain(nearest, part, path);
  }
  if (issue.code === 'invalid_type' && issue.message.endsWith('received undefined')) return `Missing ${place}.`;
  return /^[a-z]/.test(issue.message) ? `${place} ${issue.message}.` : `In ${place}: ${issue.message}.`;
}

/** Says what is wrong with a part of a request, field by field. */
export function invalidRequest(error: z.ZodError, part: string): Problem {
  const causes = error.issues.slice(0, MOST_ISSUES).map((issue) => explain(issue, part));
  return new Problem('invalid_request', causes.join(' '));
}

export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, part: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw invalidRequest(result.error, part);
  return result.data;
}
