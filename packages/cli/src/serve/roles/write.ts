import { startRelay } from '@shortwire/projector';
import { createWriteService } from '@shortwire/write';
import { loginCheck } from '../readiness.ts';
import type { StartRole } from '../role.ts';

export const start: StartRole = ({ settings, adapters, log }) => {
  const { cluster } = adapters;
  const store = adapters.store();
  const service = createWriteService({ ...settings, store, rollups: adapters.rollups() });
  const relay = cluster && startRelay({ outbox: cluster.outbox(), links: cluster.links(), log });
  const kafkaLogin = cluster && loginCheck(() => cluster.links().partitions());
  return {
    routes: service.routes,
    ready: () => Promise.all([store.changes.head(), kafkaLogin?.()]),
    async stop() {
      await service.stop();
      await relay?.stop();
    },
  };
};
