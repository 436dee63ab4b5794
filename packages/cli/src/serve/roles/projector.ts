import { startProjector } from '@shortwire/projector';
import type { StartRole } from '../role.ts';

export const start: StartRole = ({ adapters, log }) => {
  const { cluster } = adapters;
  const store = adapters.store();
  if (!cluster) return { ready: () => store.changes.head(), stop: async () => {} };

  const cache = cluster.cache();
  const links = cluster.links();
  const { stop } = startProjector({ store, links, cache, log });
  return { ready: () => Promise.all([store.changes.head(), cache.position(), links.partitions()]), stop };
};
