import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { client } from '../api/client.ts';
import { eachRoleAlone, eventually, onBothDeployments } from '../support/index.ts';

onBothDeployments(
  'each role in its own process',
  (deployment) => {
    const api = client(deployment);
    let link;

    test('a link is made, followed and counted', async () => {
      link = await api.create({ title: 'Zürich', password: 'sesame' });
      const { headers } = await deployment.visit(`/${link.code}`, { method: 'POST', body: 'password=sesame' });
      expect(headers.location).toBe(link.url);
      await eventually(async () => expect((await api.get(`/v1/links/${link.code}/stats`)).body.clicks).toBe(1));
    });

    test('every process has health checks and metrics, and logs JSON', async () => {
      for (const via of deployment.processes) {
        for (const path of ['/healthz', '/readyz']) expect((await api.get(path, { via, key: null })).status).toBe(200);
        expect(await via.metric('process_resident_memory_bytes')).toBeGreaterThan(0);
        const lines = via
          .output()
          .match(/^\{.*/gm)
          .map((line) => JSON.parse(line));
        expect(lines).toContainEqual(expect.objectContaining({ level: 'info', msg: 'started', roles: via.roles }));
        expect(via.output()).not.toContain(deployment.adminKey);
      }
      expect(await deployment.process('read').metric('shortwire_journal_clicks_total')).toBe(1);
    });

    if (deployment.kind === 'embedded') return;

    async function firstRecord(topic) {
      const { kafkaBrokers } = deployment.servers;
      const options = ['-C', '-J', '-e', '-q', '-b', kafkaBrokers, '-t', `${deployment.namespace}.${topic}`];
      const { key, payload } = await eventually(async () => {
        const { stdout } = await promisify(execFile)('kcat', options);
        return JSON.parse(stdout.split('\n')[0]);
      });
      return { key, event: JSON.parse(payload) };
    }

    test('kcat reads both topics', async () => {
      const envelope = { specversion: '1.0', id: expect.any(String), source: expect.any(String) };
      const shortened = await firstRecord('links.v1');
      expect(shortened).toMatchObject({ key: `/${link.code}`, event: { ...envelope, type: 'UrlShortened' } });
      expect(shortened.event.data).toEqual(link);
      expect(await firstRecord('clicks.v1')).toMatchObject({
        key: `/${link.code}`,
        event: { ...envelope, type: 'UrlClicked', data: { linkId: link.id, url: link.url, domain: null } },
      });
    });

    test('Redis holds a link that nobody has followed, and follows its changes', async () => {
      const redis = new Redis(deployment.servers.redisUrl);
      const { code, url } = await api.create({ password: 'sesame' });
      const held = () => redis.get(`${deployment.namespace}:v1:link:/${code}`);
      try {
        await eventually(async () => expect(await held()).toContain(url));
        expect(await held()).not.toContain('scrypt');
        await api.delete(`/v1/links/${code}?purge=true`);
        await eventually(async () => expect(await held()).not.toContain(url));
      } finally {
        redis.disconnect();
      }
    });
  },
  { processes: eachRoleAlone },
);
