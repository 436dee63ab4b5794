import {
  decide,
  evolve,
  findLink,
  isPurge,
  type Link,
  type LinkChange,
  lines,
  linkKey,
  Problem,
  STRATEGIES,
} from '@shortwire/core';
import { reuseClaimId } from './claim-ids.ts';
import type { GroupedStore } from './grouped-store.ts';
import type { Asker } from './place-order.ts';

const MOST_ATTEMPTS = 32;
const LONGEST_LINE = 500;

const contended = () => new Problem('overloaded', 'Too many other requests are changing this link. Try again.');

/** Edits, deletes and purges links. Resolves to the link's state afterwards. */
export function linkChanger(store: GroupedStore, baseUrl: string) {
  const events = { current: (keys: readonly string[]) => Promise.all(keys.map(store.current)) };
  const inLine = lines(LONGEST_LINE, contended);

  async function apply(command: LinkChange, domain: string | undefined, { caller, traceparent }: Asker) {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const evenDeleted = isPurge(command);
      const state = await findLink(events, baseUrl, caller, { code: command.code, domain, evenDeleted });
      const event = decide(command, state, { caller, traceparent, time: Date.now() });
      if (!event) return state;
      const releases = STRATEGIES.map((strategy) => reuseClaimId(state, strategy));
      if ((await store.commit({ event, releases })) === 'stored') return evolve(state, event);
    }
    throw contended();
  }

  // Changes to one link wait in line, so that they race only with those of other processes.
  return (command: LinkChange, domain: string | undefined, asker: Asker): Promise<Link> =>
    inLine(linkKey({ domain: domain ?? '', code: command.code }), () => apply(command, domain, asker));
}

export type ChangeLink = ReturnType<typeof linkChanger>;
