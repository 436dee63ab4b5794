import { batcher, type DestinationPolicy, readHostPolicy, type Store } from '@shortwire/core';

const TRUST_MS = 500;

/** The operator's rules for domains and destinations, at most half a second old. */
export function policyCache({ changes, registry }: Store, baseUrl: string, extraSchemes: readonly string[]) {
  const base = new URL(baseUrl);
  let known: { policy: DestinationPolicy; revision: number } | undefined;
  let trustedUntil = 0;

  const fresh = batcher({
    async run(askers: undefined[]) {
      const askedAt = performance.now();
      const revision = (await changes.head()).registryRevision;
      if (known?.revision !== revision) {
        const { domains, denied } = await readHostPolicy(registry);
        known = { revision, policy: { base, extraSchemes, domains: new Set(domains), denied: new Set(denied) } };
      }
      trustedUntil = askedAt + TRUST_MS;
      const { policy } = known;
      return askers.map(() => policy);
    },
    maxBatch: 20_000,
    maxWaiting: 20_000,
  });

  return {
    recent: async () => (known && performance.now() < trustedUntil ? known.policy : fresh(undefined)),
    /** Sees every change made before the call, on any node. */
    fresh: () => fresh(undefined),
    /** After a change made on this node. */
    forget() {
      trustedUntil = 0;
    },
  };
}

export type PolicyCache = ReturnType<typeof policyCache>;
