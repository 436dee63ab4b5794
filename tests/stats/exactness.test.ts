import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkStats, rebuildStats } from '@shortwire/analytics';
import Database from 'better-sqlite3';
import kafkajs from 'kafkajs';
import { MongoClient } from 'mongodb';
import { eventually, onBothDeployments } from '../support/index.ts';
import { clicking, clickSource, times } from './clicking.ts';

const COUNTED = 'shortwire_counted_clicks_total';
const REPEATED = 'shortwire_repeated_clicks_total';

const layout = { processes: [['write', 'query'], ['analytics']], settings: { SHORTWIRE_KAFKA_PARTITIONS: 4 } } as const;

onBothDeployments(
  'counts stay exact',
  (deployment) => {
    const { adapters, newLink, publish, get } = clicking(deployment);
    const next = clickSource();
    const sent = new Map();
    let links;
    let total = 0;

    beforeAll(async () => {
      links = await Promise.all(times(40, () => newLink()));
    });

    /** Sends clicks while `work` goes on, and some of them twice, as a shipper does after a failure. */
    async function underLoad(work) {
      let working = true;
      const sending = (async () => {
        while (working) {
          const clicks = times(200, (index) => next(links[index % 2 ? 0 : (index >> 1) % links.length]));
          for (const { linkId } of clicks) sent.set(linkId, (sent.get(linkId) ?? 0) + 1);
          total += clicks.length;
          await publish([...clicks, ...clicks.slice(190)]);
          await sleep(40);
        }
      })();
      return work().finally(() => {
        working = false;
        return sending;
      });
    }

    async function expectExact() {
      await eventually(async () => (await get('/v1/stats')).body.clicks >= total);
      const listed = (await get('/v1/links?withClicks=true')).body.links;
      expect(new Map(listed.map(({ id, clicks }) => [id, clicks]))).toEqual(sent);
      expect((await get('/v1/stats')).body).toMatchObject({ clicks: total, referrers: [{ clicks: total }] });
    }

    const counting = (process) => eventually(async () => (await process.metric(COUNTED)) > 0);

    async function differences() {
      const lines = [];
      await checkStats(adapters().clicks(), adapters().rollups(), (line) => lines.push(line));
      return lines;
    }

    // Kafka waits six seconds for each killed member.
    test('when analytics is killed again and again', async () => {
      const analytics = deployment.process('analytics');
      await underLoad(async () => {
        for (let kills = 0; kills < (deployment.servers ? 2 : 5); kills++) {
          await counting(analytics);
          await sleep(kills * 61);
          await analytics.restart('SIGKILL');
        }
      });
      await expectExact();
    }, 120_000);

    if (deployment.servers) {
      test('when a second process joins and leaves', async () => {
        await underLoad(async () => {
          const second = await deployment.start(['analytics']);
          await counting(second);
          await second.stop();
        });
        await expectExact();
      });
    }

    test('when the topic is replayed from the start', async () => {
      const analytics = deployment.process('analytics');
      await analytics.stop();
      await rewind(deployment);
      await analytics.start();
      await eventually(async () => (await analytics.metric(REPEATED)) >= total);
      expect(await analytics.metric(COUNTED)).toBe(0);
      await expectExact();
    });

    test('when a check has named a wrong count, and the stats are rebuilt under load', async () => {
      // The topic's click is taken for a repeat of this one, which is on another link.
      const real = clickSource()(links[1]);
      await deployment.process('analytics').stop();
      await publish([real]);
      await adapters()
        .clicks()
        .replay(async ({ partition, events }) => {
          const own = events.filter(({ source }) => source === real.source);
          await adapters()
            .rollups()
            .add([{ partition, events: own.map((click) => ({ ...click, linkId: links[2].id })) }]);
        });
      await deployment.process('analytics').start();
      sent.set(links[1].id, sent.get(links[1].id) + 1);
      total++;
      expect(await differences()).toContainEqual(
        expect.stringContaining(`link ${links[1].code}, clicks: the stats say`),
      );
      await underLoad(() => rebuildStats(adapters().clicks(), adapters().rollups()));
      await expectExact();
      expect(await differences()).toEqual([]);
    });

    test('when the stats are lost and rebuilt, without the clicks of a purged link', async () => {
      await deployment.api('DELETE', `/v1/links/${links[0].code}?purge=true`);
      total -= sent.get(links[0].id);
      sent.delete(links[0].id);
      await loseStats(deployment);
      expect((await get('/v1/stats')).body.clicks).toBe(0);
      expect(await deployment.cli(['rebuild'])).toMatchObject({ status: 0 });
      await expectExact();
    });
  },
  layout,
);

/** Makes the analytics group forget its place. */
async function rewind({ servers, namespace, settings }) {
  if (!servers) {
    const db = new Database(join(settings.SHORTWIRE_DATA_DIR, 'clicks.db'));
    return db.exec('DELETE FROM consumers').close();
  }
  const admin = new kafkajs.Kafka({ brokers: servers.kafkaBrokers.split(','), logLevel: 0 }).admin();
  await admin.connect();
  await eventually(() => admin.deleteGroups([`${namespace}.analytics`])).finally(() => admin.disconnect());
}

async function loseStats({ servers, namespace, settings }) {
  if (!servers) return new Database(join(settings.SHORTWIRE_DATA_DIR, 'stats.db')).exec('DELETE FROM stats').close();
  const client = new MongoClient(servers.mongoUrl);
  await client
    .db(namespace)
    .dropCollection('stats')
    .finally(() => client.close());
}
