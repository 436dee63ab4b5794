import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { eventually, onDeployment } from '../support/index.ts';
import { client, expectProblem, linkPath, newClient } from './client.ts';

const settings = {
  SHORTWIRE_STRATEGY: 'crc32',
  SHORTWIRE_EXTRA_SCHEMES: 'mailto, TG://',
  SHORTWIRE_BASE_URL: 'https://example.net/s/',
};

onDeployment(
  'embedded',
  "the API under an operator's settings",
  (deployment) => {
    const admin = client(deployment);
    const shorten = (url) => admin.post('/v1/links', { url });

    test('the default strategy, further schemes and the base URL hold', async () => {
      const { body } = await shorten('https://example.com/c50963c80102');
      expect(body.shortUrl).toBe('https://example.net/s/1b2fd2a8');
      expectProblem(await shorten(body.shortUrl), 400, 'invalid_url', /short link/);
      for (const url of ['https://example.net/shop', 'mailto:ann@example.com', 'tg://resolve?domain=x']) {
        expect(await shorten(url)).toMatchObject({ status: 201, body: { url } });
      }
      expectProblem(await shorten('ftp://example.com/'), 400, 'invalid_url', /http, https, mailto, tg/);
    });

    test('an unsafe scheme cannot be allowed', async () => {
      const { status, stderr } = await deployment.cli(['serve', '--extra-schemes', 'JavaScript']);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/never allow javascript/)]);
    });

    test('no file holds a key, a password or a purged destination', async () => {
      const owner = await newClient(deployment);
      const kept = await owner.create({ password: 'correct horse' });
      const purged = await owner.create();
      await owner.delete(linkPath(purged, '?purge=true'));
      const { dataDir } = deployment.process('write');
      const files = readdirSync(dataDir, { withFileTypes: true }).filter((entry) => entry.isFile());
      const stored = files.map(({ name }) => readFileSync(join(dataDir, name), 'latin1')).join();
      const found = [kept.url, purged.url, owner.key, 'correct horse'].map((text) => stored.includes(text));
      expect(found).toEqual([true, false, false, false]);
    });

    test("one key's unfinished uploads are bounded, and leave room for other keys", async () => {
      const owner = await newClient(deployment);
      const headers = {
        authorization: `Bearer ${owner.key}`,
        'content-type': 'application/json',
        'content-length': 2 ** 24,
      };
      const uploads = Array.from({ length: 5 }, () =>
        request(`${deployment.process('write').apiUrl}/v1/links/batch`, { method: 'POST', headers }).on(
          'error',
          () => {},
        ),
      );
      for (const upload of uploads) upload.write('{');
      const [refused] = await Promise.any(uploads.map((upload) => once(upload, 'response')));
      expect(refused.statusCode).toBe(429);
      const emptyBatch = () => owner.post('/v1/links/batch', { links: [] });
      expectProblem(await emptyBatch(), 429, 'rate_limited', /64 MiB/);
      await admin.create();
      for (const upload of uploads) upload.destroy();
      await eventually(async () => (await emptyBatch()).status === 200);
    });
  },
  { processes: [['write', 'query']], settings },
);
