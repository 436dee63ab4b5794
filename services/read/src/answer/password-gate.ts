import { createHmac, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type EventStore, type Link, lines, linkKey, Problem, passwordMatches, withDeadline } from '@shortwire/core';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { VisitorReader } from '../visitor/visitor.ts';
import type { PageName } from './pages.ts';
import { readPassword } from './password-form.ts';

const WRONG_PER_VISITOR = 10;
const WRONG_PER_LINK = 100;
const WINDOW_SECONDS = 60;
/** After a wrong guess the hasher rests, so that guesses take about a tenth of one core at most. */
const REST_FACTOR = 9;
const PATIENCE_MS = 10_000;
const WAITING_PER_LINK = 500;
const MOST_WAITING = 5000;

const crowded = () => new Problem('overloaded', 'Too many passwords are waiting to be checked.');

interface Guess {
  link: Link;
  passwordHash: string;
  password: string;
  address: string | undefined;
  giveUpAt: number;
}

/** Checks the password in a posted form. Resolves to the page that refuses it, if any. */
export function passwordGate(events: EventStore, visitors: VisitorReader) {
  const byVisitor = new RateLimiterMemory({ points: WRONG_PER_VISITOR, duration: WINDOW_SECONDS });
  const byLink = new RateLimiterMemory({ points: WRONG_PER_LINK, duration: WINDOW_SECONDS });
  // Once a link's password has been seen, a keyed digest of it settles later guesses without the slow hash.
  const digestKey = randomBytes(32);
  const digestOf = (password: string) => createHmac('sha256', digestKey).update(password.normalize()).digest('base64');
  const rightDigests = new LRUCache<string, string>({ max: 10_000 });
  let restUntil = 0;

  // Each link has one guess judged at a time, so those sent together cannot slip past the throttle. Links take turns at
  // the hasher, so guessing at one keeps no other's visitors waiting for long.
  const atLink = lines(WAITING_PER_LINK, crowded);
  const atHasher = lines(MOST_WAITING, crowded);
  let waiting = 0;

  async function hashMatches({ password, passwordHash, giveUpAt }: Guess) {
    if (performance.now() > giveUpAt) throw crowded();
    await sleep(Math.max(0, restUntil - performance.now()));
    const began = performance.now();
    const right = await passwordMatches(password, passwordHash);
    if (right) rightDigests.set(passwordHash, digestOf(password));
    else restUntil = performance.now() + Math.min(500, REST_FACTOR * (performance.now() - began));
    return right;
  }

  function isRight(guess: Guess) {
    const known = rightDigests.get(guess.passwordHash);
    return known === undefined ? atHasher('', () => hashMatches(guess)) : known === digestOf(guess.password);
  }

  const limitersOf = ({ link, address }: Pick<Guess, 'link' | 'address'>) =>
    [
      [byVisitor, `${link.id} ${address}`],
      [byLink, link.id],
    ] as const;

  async function isThrottled(guess: Pick<Guess, 'link' | 'address'>) {
    const states = await Promise.all(limitersOf(guess).map(([limiter, key]) => limiter.get(key)));
    return states.some((state) => state?.remainingPoints === 0);
  }

  async function judge(guess: Guess): Promise<PageName | undefined> {
    if (performance.now() > guess.giveUpAt) throw crowded();
    if (await isThrottled(guess)) return 'tooManyGuesses';
    if (await isRight(guess)) return undefined;
    await Promise.all(limitersOf(guess).map(([limiter, key]) => limiter.penalty(key)));
    return 'wrongPassword';
  }

  return async (link: Link, request: IncomingMessage): Promise<PageName | undefined> => {
    const address = visitors.addressOf(request);
    if (await isThrottled({ link, address })) return 'tooManyGuesses';
    const form = await readPassword(request);
    if ('refusal' in form) return form.refusal;
    // Caches hold no hash. If the link has changed since it was cached, the visitor tries again.
    const [stored] = await events.current([linkKey(link)]);
    if (stored?.version !== link.version || stored.passwordHash === null) return 'password';
    if (waiting >= MOST_WAITING) throw crowded();
    const giveUpAt = performance.now() + PATIENCE_MS;
    const guess = { link, address, passwordHash: stored.passwordHash, password: form.password, giveUpAt };
    waiting++;
    const verdict = atLink(link.id, () => judge(guess)).finally(() => waiting--);
    return withDeadline(PATIENCE_MS, 'The password check', verdict);
  };
}
