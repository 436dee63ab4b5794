import { z } from 'zod';
import { PROBLEMS, type Problem, type ProblemCode } from '../problem.ts';

export const problemDocument = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]).describe('Stable: the field for a program to act on.'),
    detail: z.string().describe('What to change.'),
  })
  .meta({ id: 'Problem', description: 'A refusal, as RFC 9457 lays it out.' });

export type ProblemDocument = z.infer<typeof problemDocument>;

export const toProblemDocument = ({ code, message }: Problem): ProblemDocument => ({
  type: `urn:shortwire:problem:${code}`,
  ...PROBLEMS[code],
  code,
  detail: message,
});
