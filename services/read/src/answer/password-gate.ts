import { createHmac, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { batcher, type EventStore, type Link, linkKey, passwordMatches, withDeadline } from '@shortwire/core';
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

interface Guess {
  link: Link;
  passwordHash: string;
  password: string;
  address: string | undefined;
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

  async function isRight({ password, passwordHash }: Guess) {
    const known = rightDigests.get(passwordHash);
    if (known !== undefined) return known === digestOf(password);
    await sleep(Math.max(0, restUntil - performance.now()));
    const began = performance.now();
    const right = await passwordMatches(password, passwordHash);
    if (right) rightDigests.set(passwordHash, digestOf(password));
    else restUntil = performance.now() + Math.min(500, REST_FACTOR * (performance.now() - began));
    return right;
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

  // One guess at a time: guesses sent together cannot slip past the throttle, or fill the thread pool.
  const judge = batcher<Guess, PageName | undefined>({
    maxBatch: 1,
    maxWaiting: 1000,
    async run(guesses) {
      const guess = guesses[0] as Guess;
      if (await isThrottled(guess)) return ['tooManyGuesses'];
      if (await isRight(guess)) return [undefined];
      await Promise.all(limitersOf(guess).map(([limiter, key]) => limiter.penalty(key)));
      return ['wrongPassword'];
    },
  });

  return async (link: Link, request: IncomingMessage): Promise<PageName | undefined> => {
    const address = visitors.addressOf(request);
    if (await isThrottled({ link, address })) return 'tooManyGuesses';
    const form = await readPassword(request);
    if ('refusal' in form) return form.refusal;
    // Caches hold no hash. If the link has changed since it was cached, the visitor tries again.
    const [stored] = await events.current([linkKey(link)]);
    if (stored?.version !== link.version || stored.passwordHash === null) return 'password';
    const guess = { link, address, passwordHash: stored.passwordHash, password: form.password };
    return withDeadline(10_000, 'The password check', judge(guess));
  };
}
