import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Caller,
  type Claim,
  type Counters,
  decide,
  type Link,
  linkKey,
  MAX_STALENESS_MS,
  maySee,
  Problem,
} from '@shortwire/core';
import { idSource } from '../codes/ids.ts';
import { codeProposer, isHash } from '../codes/strategies.ts';
import { reuseClaimId } from './claim-ids.ts';
import type { GroupedStore } from './grouped-store.ts';
import type { Order } from './order.ts';
import { type Receipt, receiptClaim, replay, type Shortened } from './receipts.ts';
import { seenFilter } from './seen.ts';

const MOST_COLLISIONS = 28;
const MOST_LOST_RACES = 32;

export interface Asker {
  caller: Caller;
  traceparent: string;
}

/** A made-up code takes the place of a deleted link only if it leads to the same URL again. */
const collides = (state: Link | undefined, owner: string, url: string) =>
  state !== undefined && !(state.deleted && state.owner === owner && state.url === url);

/**
 * Turns orders into links. The store's unique keys settle every race, so it writes first wherever the name is likely to
 * be new; once it has lost, it reads first, and finds either the answer or a collision.
 */
export function orderPlacer(store: GroupedStore, counters: Counters, bloomMegabytes: number) {
  const nextId = idSource(counters);
  const propose = codeProposer(counters);
  const seen = seenFilter(bloomMegabytes);

  async function reuse(claim: Claim, receipt: Receipt | undefined): Promise<Shortened | undefined> {
    const event = await store.event(claim);
    return event && answerWith(event.link, receipt);
  }

  async function answerWith(link: Link, receipt: Receipt | undefined): Promise<Shortened | undefined> {
    const answer: Shortened = { status: 200, link };
    const recorded = !receipt || (await store.commit({ claims: [receiptClaim(receipt, answer)] })) === 'stored';
    return recorded ? answer : undefined;
  }

  return async (order: Order, { caller: asker, traceparent }: Asker, receipt?: Receipt): Promise<Shortened> => {
    const { draft, alias, strategy, owner = asker.owner } = order;
    if (!maySee(asker, owner)) throw new Problem('forbidden', 'Only an admin key may make a link for another owner.');
    const caller = { ...asker, owner };
    const { domain, url } = draft;
    const reuseId = order.reusable ? reuseClaimId({ owner: caller.owner, domain, url }, strategy) : undefined;
    const isChosen = alias !== undefined || isHash(strategy);
    let collisions = 0;

    for (let lost = 0; lost < MOST_LOST_RACES; ) {
      const replayed = receipt && (lost > 0 || (receipt.body && seen(receipt.id))) && (await replay(store, receipt));
      if (replayed) return replayed;

      const earlier = reuseId && (seen(reuseId) || lost > 0) && (await store.claim(reuseId));
      if (earlier) {
        const reused = await reuse(earlier, receipt);
        if (reused) return reused;
        lost++;
        continue;
      }

      const id = await nextId();
      const code = alias ?? (await propose(strategy, order.typedUrl, id, collisions));
      const key = linkKey({ domain, code });
      const state = (isChosen && seen(key)) || lost > 0 ? await store.current(key) : undefined;
      if (alias === undefined && collides(state, caller.owner, url)) {
        if (++collisions < MOST_COLLISIONS) continue;
        throw new Problem('no_free_code', `The strategy "${strategy}" is running out of codes. Use another.`);
      }

      if (order.adopts && state && !state.deleted && state.owner === caller.owner && state.url === url) {
        const adopted = await answerWith(state, receipt);
        if (adopted) return adopted;
        lost++;
        continue;
      }

      // Until every redirect node has heard of the delete, one could answer for the new link with the old.
      if (state?.deleted && state.owner === caller.owner) await sleep(MAX_STALENESS_MS);

      const event = decide({ type: 'Shorten', id: id.id, code, draft }, state, {
        caller,
        traceparent,
        time: Date.now(),
      });
      const answer: Shortened = { status: 201, link: event.link };
      const claims: Claim[] = reuseId ? [{ id: reuseId, key, version: event.link.version }] : [];
      if (receipt) claims.push(receiptClaim(receipt, answer));
      if ((await store.commit({ event, claims })) === 'stored') return answer;
      lost++;
    }
    throw new Problem('overloaded', 'Too many other requests are changing this link. Try again.');
  };
}

export type PlaceOrder = ReturnType<typeof orderPlacer>;
