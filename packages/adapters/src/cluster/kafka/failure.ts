import { LoginRefused, Problem } from '@shortwire/core';

/** kafkajs wraps an error once for each layer that retried it, and gathers those of several topics in `errors`. */
function rootOf(error: unknown): Error & { type?: string } {
  const { cause, errors } = error as Error & { errors?: unknown[] };
  const inner = cause ?? errors?.[0];
  return inner === undefined ? (error as Error) : rootOf(inner);
}

/** Throws the problem that a driver's error stands for. What a setting or a grant would mend is named. */
export function unavailable(cause: unknown): never {
  if (cause instanceof Problem) throw cause;
  const { name, message } = rootOf(cause);
  if (name === 'KafkaJSSASLAuthenticationError') {
    const settings = 'SHORTWIRE_KAFKA_USERNAME, _PASSWORD and _SASL_MECHANISM';
    throw new LoginRefused(`Kafka refused the user name or password. Check ${settings}.`, { cause });
  }
  if (/certificate/i.test(message)) {
    const advice = "Check SHORTWIRE_KAFKA_CA_FILE, and that it has the broker's host name.";
    throw new LoginRefused(`Kafka's certificate is not trusted. ${advice}`, { cause });
  }
  throw new Problem('unavailable', 'Kafka is unavailable.', { cause });
}

/** The same, for a topic that could not be created. */
export function notCreated(topic: string, cause: unknown): never {
  if (!rootOf(cause).type?.endsWith('AUTHORIZATION_FAILED')) unavailable(cause);
  const advice = 'Have an administrator create it, and grant Read and Write on it.';
  throw new LoginRefused(`This Kafka user can neither see nor create the topic ${topic}. ${advice}`, { cause });
}
