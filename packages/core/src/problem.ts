/** Every way in which the API refuses a request. A code is stable; the status and title go with it. */
export const PROBLEMS = {
  invalid_request: { status: 400, title: 'Invalid request' },
  invalid_url: { status: 400, title: 'Invalid URL' },
  invalid_alias: { status: 400, title: 'Invalid alias' },
  denied_host: { status: 400, title: 'The destination is denied' },
  unknown_domain: { status: 400, title: 'Unknown domain' },
  unauthorized: { status: 401, title: 'No valid API key' },
  forbidden: { status: 403, title: 'The key may not do this' },
  not_found: { status: 404, title: 'Not found' },
  read_from_kafka: { status: 404, title: 'These events are on Kafka' },
  method_not_allowed: { status: 405, title: 'Method not allowed' },
  alias_taken: { status: 409, title: 'The alias is taken' },
  already_exists: { status: 409, title: 'It exists already' },
  domain_in_use: { status: 409, title: 'The domain has links' },
  no_free_code: { status: 409, title: 'No free code was found' },
  purged: { status: 410, title: 'The link was purged' },
  version_mismatch: { status: 412, title: 'The link has changed' },
  body_too_large: { status: 413, title: 'The body is too large' },
  unsupported_media_type: { status: 415, title: 'Unsupported media type' },
  role_not_served: { status: 421, title: 'Another process serves this' },
  idempotency_mismatch: { status: 422, title: 'The idempotency key was used for another request' },
  rate_limited: { status: 429, title: 'Too many requests' },
  internal: { status: 500, title: 'Internal error' },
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

/** A server is up, and does not let this process in. Unlike an outage, it lasts until an operator acts. */
export class LoginRefused extends Problem {
  constructor(detail: string, options?: ErrorOptions) {
    super('unavailable', detail, options);
  }
}
