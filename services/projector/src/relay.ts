import { type LinkEvent, type Logger, type Outbox, repeat, type Task, type Topic } from '@shortwire/core';
import { Counter, Gauge } from 'prom-client';

/** Puts every stored event on the links topic, at least once. Any number may run: the outbox lets one work at a time. */
export function startRelay({ outbox, links, log }: { outbox: Outbox; links: Topic<LinkEvent>; log: Logger }): Task {
  const relayed = new Counter({ name: 'shortwire_relayed_events_total', help: 'Link events put on their topic.' });
  new Gauge({
    name: 'shortwire_relay_lag_seconds',
    help: 'Age of the oldest link event that is not yet on its topic.',
    async collect() {
      const oldest = await outbox.oldest().catch(() => Number.NaN);
      this.set(oldest === undefined ? 0 : Math.max(0, Date.now() - oldest) / 1000);
    },
  });

  async function relay() {
    const count = await outbox.drain((events) => links.publish(events));
    relayed.inc(count);
    return count;
  }

  // A trickle waits for the next round, which makes fewer and larger sends.
  const task = repeat({ name: 'relaying link events', log, everyMs: 250 }, async () => {
    await links.partitions();
    return (await relay()) >= 500;
  });

  return {
    async stop() {
      await task.stop();
      await relay().catch((err) => log.warn({ err }, 'some link events are left to the next relay'));
    },
  };
}
