import { type CreateLink, MAX_BATCH_PASSWORDS, PROBLEMS, Problem, type Strategy } from '@shortwire/core';
import { batchGate } from './batch-gate.ts';
import type { GroupedStore } from './grouped-store.ts';
import { type Order, readOrder } from './order.ts';
import type { Asker, PlaceOrder } from './place-order.ts';
import type { PolicyCache } from './policy.ts';
import { openBatch, type Receipt, receiptFor, replay, type Shortened } from './receipts.ts';

type Outcome = Shortened | Problem;

const isOutage = (outcome: Outcome): outcome is Problem =>
  outcome instanceof Problem && PROBLEMS[outcome.code].status === 503;

function asRefusal(error: unknown): Problem {
  if (error instanceof Problem) return error;
  throw error;
}

/** Makes links, alone or in batches, and honours idempotency keys. */
export function shortener(store: GroupedStore, policies: PolicyCache, place: PlaceOrder, strategy: Strategy) {
  // A domain may have been added or removed on another node a moment ago.
  const policyFor = (requests: CreateLink[]) =>
    requests.some(({ domain }) => domain) ? policies.fresh() : policies.recent();

  async function settle(order: Order | Problem, asker: Asker, receipt: Receipt | undefined): Promise<Outcome> {
    const outcome = order instanceof Problem ? order : await place(order, asker, receipt).catch(asRefusal);
    if (!receipt || !(outcome instanceof Problem) || isOutage(outcome)) return outcome;
    // What is refused now may have been granted the first time: the alias is taken because that request took it.
    return (await replay(store, receipt).catch(asRefusal)) ?? outcome;
  }

  async function one(request: CreateLink, asker: Asker, key: string | undefined): Promise<Shortened> {
    const receipt = key ? await receiptFor(asker.caller.owner, key, request, Boolean(request.password)) : undefined;
    const order = await readOrder(request, await policyFor([request]), strategy).catch(asRefusal);
    const outcome = await settle(order, asker, receipt);
    if (outcome instanceof Problem) throw outcome;
    return outcome;
  }

  async function many(items: (CreateLink | Problem)[], asker: Asker, key: string | undefined): Promise<Outcome[]> {
    const requests = items.filter((item): item is CreateLink => !(item instanceof Problem));
    const passwords = requests.filter(({ password }) => password).length;
    if (passwords > MAX_BATCH_PASSWORDS) {
      throw new Problem(
        'invalid_request',
        `Up to ${MAX_BATCH_PASSWORDS} links of a batch may have a password. Split it.`,
      );
    }
    const body = () => items.map((item) => (item instanceof Problem ? item.message : item));
    const batch = key ? await openBatch(store, await receiptFor(asker.caller.owner, key, body(), passwords > 0)) : null;
    const policy = await policyFor(requests);
    // All are read before any is placed, so that of two with one alias the earlier wins.
    const orders = await Promise.all(
      items.map((item) => (item instanceof Problem ? item : readOrder(item, policy, strategy).catch(asRefusal))),
    );
    const outcomes = await Promise.all(
      orders.map(async (order, index) => {
        const receipt = batch?.receiptAt(index);
        const replayed = receipt && batch?.repeated && (await replay(store, receipt).catch(asRefusal));
        return replayed || settle(order, asker, receipt);
      }),
    );
    // With a key the whole batch is safe to send again. Without one, the caller must learn which links were made.
    const outage = outcomes.find(isOutage);
    if (outage && (key || outcomes.every((outcome) => outcome instanceof Problem))) throw outage;
    return outcomes;
  }

  const inTurn = batchGate();
  const gated: typeof many = (items, asker, key) => inTurn(items.length, () => many(items, asker, key));
  return { one, many: gated };
}

export type Shortener = ReturnType<typeof shortener>;
