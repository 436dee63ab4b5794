import { type Logger, LoginRefused, repeat, withDeadline } from '@shortwire/core';
import { Gauge } from 'prom-client';
import type { RunningRole } from './role.ts';

const CHECK_EVERY_MS = 5000;
const LOGIN_MS = 1200;

/** Whether every role is ready. It also asks by itself, so that the log and the metrics tell without a probe. */
export function watchReadiness(roles: RunningRole[], log: Logger) {
  const gauge = new Gauge({ name: 'shortwire_ready', help: '1 while /readyz answers 200, else 0.' });
  async function ready(): Promise<void> {
    try {
      await Promise.all(roles.map((role) => role.ready()));
      gauge.set(1);
    } catch (error) {
      gauge.set(0);
      throw error;
    }
  }
  const watching = repeat({ name: 'the readiness check', log, everyMs: CHECK_EVERY_MS }, ready);
  // A check has no effect, so nothing is gained by waiting for one.
  return { ready, stop: () => void watching.stop() };
}

/**
 * For a server whose outage a role rides out. The check rejects only if the server refuses a process that it has never
 * let in, so that a rollout with a wrong password stops at its first node.
 */
export function loginCheck(use: () => Promise<unknown>): () => Promise<void> {
  let refusal: LoginRefused | undefined;
  let admitted = false;
  let trying: Promise<void> | undefined;
  let first: Promise<void> | undefined;

  async function logIn() {
    try {
      await use();
      admitted = true;
    } catch (error) {
      if (error instanceof LoginRefused) refusal = error;
    }
    trying = undefined;
  }

  return async () => {
    if (admitted) return;
    trying ??= logIn();
    first ??= withDeadline(LOGIN_MS, 'The server', trying).catch(() => {});
    await first;
    if (refusal && !admitted) throw refusal;
  };
}
