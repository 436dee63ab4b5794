import { startRelay } from '@shortwire/projector';
import type { StartRole } from '../role.ts';

export const start: StartRole = ({ adapters, log }) => {
  const { cluster } = adapters;
  const relay = cluster && startRelay({ outbox: cluster.outbox(), links: cluster.links(), log });
  return { ready: () => adapters.store().changes.head(), stop: async () => relay?.stop() };
};
