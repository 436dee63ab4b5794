/** Every way in which the API refuses a request. A code is stable; the status and title go with it. */
export const PROBLEMS = {
  overloaded: { status: 503, title: 'Overloaded' },
  unavailable: { status: 503, title: 'A store is unavailable' },
} as const satisfies Record<string, { status: number; title: string }>;

export type ProblemCode = keyof typeof PROBLEMS;

/** A refusal that the caller can act on. Its message says what to change. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}
