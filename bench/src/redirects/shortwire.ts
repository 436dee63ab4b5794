import { allRoles, type Deployment, eventually, loopback } from '@shortwire/infra';
import { cores } from '../bench.ts';
import { seedLinks } from '../seed.ts';
import type { Subject } from './subject.ts';

const settings = { SHORTWIRE_WORKERS: 1, SHORTWIRE_TRUSTED_PROXIES: loopback };
const patience = { timeoutMs: 300_000 };

export function countedClicks(deployment: Deployment, answered: number): Promise<number> {
  return eventually(async () => {
    const { body, text } = await deployment.api<{ clicks: number }>('GET', '/v1/stats');
    if (body.clicks >= answered) return body.clicks;
    throw new Error(`${answered} redirects were answered, but the stats say ${text.slice(0, 200)}`);
  }, patience);
}

/** The `read` role alone on the core, until Kafka has every click. */
export const read: Subject = async (bench, linkCount) => {
  const deployment = await bench.deployment('cluster', settings);
  await deployment.start(['write', 'query', 'projector'], { cpu: cores.load });
  const reader = await deployment.start(['read'], { cpu: cores.measured });
  return {
    port: reader.redirectPort,
    links: await seedLinks(deployment, linkCount),
    drain: () => eventually(async () => (await reader.metric('shortwire_journal_backlog_bytes')) === 0, patience),
    // Started only now, as it would take the load generator's core.
    async clicks(answered) {
      await deployment.start(['analytics']);
      return countedClicks(deployment, answered);
    },
  };
};

/** Every role on the core, until the stats have every click. */
export const embedded: Subject = async (bench, linkCount) => {
  const deployment = await bench.deployment('embedded', settings);
  const server = await deployment.start(allRoles, { cpu: cores.measured });
  const clicks = (answered: number) => countedClicks(deployment, answered);
  return { port: server.redirectPort, links: await seedLinks(deployment, linkCount), drain: clicks, clicks };
};
