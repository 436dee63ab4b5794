import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, onBothDeployments } from '../support/index.ts';
import { ADDRESSES } from './agents.ts';
import { visitor } from './visitor.ts';

onBothDeployments(
  'several redirect processes',
  (deployment) => {
    const { api, visit, status, location, stats, expectClicks } = visitor(deployment);

    test('500 racing visitors get exactly maxClicks redirects', async () => {
      // Embedded, the two processes are the one node's workers.
      const nodes = [deployment.process('read')];
      if (deployment.kind === 'cluster')
        nodes.push(await deployment.start(['read'], { settings: { SHORTWIRE_WORKERS: 1 } }));
      const link = await api.create({ maxClicks: 137 });
      const statuses = await Promise.all(
        Array.from({ length: 500 }, (_, n) => status(link, '', { via: nodes[n % nodes.length] })),
      );
      expect([302, 410].map((code) => statuses.filter((other) => other === code).length)).toEqual([137, 363]);
      await expectClicks(link, 137);
    });

    test('X-Forwarded-For is not believed by default', async () => {
      const link = await api.create();
      await visit(link, '', { headers: { 'x-forwarded-for': ADDRESSES.gb } });
      await expectClicks(link, 1);
      expect((await stats(link)).countries.map(({ name }) => name)).not.toContain('GB');
    });

    test("a dead worker's journal is adopted, all but its torn last line", async () => {
      const link = await api.create();
      const journal = join(deployment.process('read').dataDir, 'journal');
      const source = '01900000-0000-7000-8000-000000000000';
      const line = [Date.now(), link.id, '', link.code, link.owner, link.url, '127.0.0.1', '', '', ''].join('\x1f');
      const draft = join(deployment.dir, source);
      mkdirSync(draft);
      writeFileSync(join(draft, '000000000000001.sealed'), `shortwire-journal 1\n${line}\n\0\0\0\n${line}\n`);
      writeFileSync(join(draft, '000000000000004.open'), `shortwire-journal 1\n${line}\n${line}`);
      renameSync(draft, join(journal, source));
      await eventually(() => !readdirSync(journal).includes(source));
      await expectClicks(link, 3);
    });

    test('a new base URL, with a path, orphans no link', async () => {
      const link = await api.create();
      await deployment.process('read').stop();
      const via = await deployment.start(undefined, { settings: { SHORTWIRE_BASE_URL: 'https://example.org/a/' } });
      expect((await api.get(`/v1/links/${link.code}`)).body.shortUrl).toBe(`https://example.org/a/${link.code}`);
      expect(await location({ code: `a/${link.code}` }, '', { via })).toBe(link.url);
      expect(await status(link, '', { via })).toBe(404);
    });
  },
  { settings: { SHORTWIRE_WORKERS: 2 } },
);
