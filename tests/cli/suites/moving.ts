import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { eventually, startDeployment } from '../../support/index.ts';
import { user } from '../user.ts';

const samples = fileURLToPath(new URL('../../../packages/cli/src/client/import/testing/samples/', import.meta.url));

export function moving(deployment) {
  test('brings in a sample of each format, and old links keep working', async () => {
    await deployment.api('POST', '/v1/domains', { host: 'go.example.org' });
    const { run, api, links } = await user(deployment, 'mover');
    const files = readdirSync(samples).filter((name) => !/bitly.json|plugin|shlink-import/.test(name));
    const results = await Promise.all(files.map((name) => run(['import', samples + name])));
    expect(results.map(({ status }) => status)).toEqual(files.map(() => 0));
    expect(await links()).toHaveLength(18);

    expect((await api('GET', '/v1/links/blog/stats')).clicks).toBe(1834);
    expect(await api('GET', '/v1/links/Ab3dE')).toMatchObject({
      tags: ['docs', 'team'],
      createdAt: '2022-05-17T08:11:12.000Z',
    });
    expect((await deployment.visit('/spring-sale')).headers.location).toBe('https://example.com/sale?ids=1,2&a=b');
    await eventually(
      async () => (await deployment.visit('/docs/api', { headers: { host: 'go.example.org' } })).status === 302,
    );

    expect(results[files.indexOf('kutt.json')].stderr).toMatch(/line 15: It had a password/);
    expect((await deployment.visit('/payroll')).status).toBe(410);
    expect(await api('PATCH', '/v1/links/payroll', { disabled: false })).toMatchObject({ protected: true });
  });

  test('reports bad rows by line, overwrites nothing, and makes no duplicates; a dry run says the same', async () => {
    const { run, api, links } = await user(deployment, 'careful');
    await api('POST', '/v1/links', { url: 'https://example.com/mine', alias: 'mine' });
    const file = (clicks) => `code,url,title,clicks
fresh,https://example.com/fresh,"Two\nlines",1
mine,https://example.com/other,,
,https://example.com/uncoded,No code,${clicks}
,https://example.com/bare,,
bad,ftp://example.com,,
fresh,https://example.com/second,,
`;
    const report = async (clicks, ...flags) => {
      const { status, stdout } = await run(['import', '-', '--json', ...flags], file(clicks));
      return { status, ...JSON.parse(stdout) };
    };
    const problems = [
      { line: 4, problem: expect.stringContaining('already leads to https://example.com/mine') },
      { line: 7, problem: expect.stringContaining('"ftp" is not allowed') },
      { line: 8, problem: expect.stringContaining('already leads to https://example.com/fresh') },
    ];
    expect(await report(5, '--dry-run')).toMatchObject({ status: 1, created: 3, existing: 0, problems });
    expect(await links()).toHaveLength(1);
    expect(await report(5)).toMatchObject({ status: 1, created: 3, existing: 0, problems });
    const before = await links();
    expect(await report(9)).toMatchObject({ status: 1, created: 0, existing: 3, problems });
    expect(await links()).toEqual(before);
  });

  test('only an admin brings links in for another owner', async () => {
    const { api, json, links } = await user(deployment, 'modest');
    const link = { url: 'https://example.com/theirs', importedOwner: 'other' };
    expect(await api('POST', '/v1/links', link)).toMatchObject({ code: 'forbidden' });
    await json(['import', '-', '--column', 'owner=team'], `url,team\n${link.url},other`);
    expect(await links()).toMatchObject([{ owner: 'modest' }]);
  });

  test('an interrupted import is finished by running it again', async () => {
    const { start, json, links, run } = await user(deployment, 'interrupted');
    const rows = Array.from({ length: 3000 }, (_, at) => `https://example.com/row/${at},Row ${at}`);
    const file = ['url,title', ...rows].join('\n');
    const first = start(['import', '-']);
    first.child.stdin.end(file);
    await eventually(async () => (await links()).length > 0, { intervalMs: 10 });
    first.child.kill();
    await first.closed;
    const { created, existing } = await json(['import', '-'], file);
    expect([created + existing, existing > 0]).toEqual([3000, true]);
    expect((await run(['export'])).stdout.trim().split('\n')).toHaveLength(3001);
  });

  test('an export has no formula, and gives the same links on an empty server', async () => {
    const { run, api, links } = await user(deployment, 'leaver');
    const url = 'https://example.com/a;=1?b=c,d';
    const rules = [{ when: { os: ['ios'] }, url: 'https://example.com/ios' }];
    const limits = { notBefore: '2020-01-01T00:00:00Z', expiresAt: '2040-01-01T00:00:00Z', maxClicks: 9 };
    const requests = [
      { url, alias: '-minus', title: '=HYPERLINK("x")', tags: ['@a', 'b'], importedClicks: 7, ...limits },
      { url, alias: '007', title: ' "Two",\r\nlines ', tags: ['a|b', 'c, d'], rules, redirectStatus: 308 },
      { url, alias: 'null', title: "'+1", tags: ['none'], forwardQuery: true, disabled: true },
      { url, alias: 'locked', password: 'secret' },
    ];
    await api('POST', '/v1/links/batch', { links: requests });
    const comparable = (found) =>
      found
        .map(({ id, shortUrl, updatedAt, ...link }) => ({ ...link, disabled: link.disabled || link.protected }))
        .sort((a, b) => a.code.localeCompare(b.code));
    const expected = comparable(await links());
    expect(expected).toHaveLength(4);

    const csv = (await run(['export'])).stdout;
    expect(csv).not.toMatch(/(^|,)"?[=+\-@]/m);
    const target = await startDeployment('embedded');
    const arrived = await user(target, 'leaver');
    for (const file of [csv, (await run(['export', '--json'])).stdout]) {
      const asAdmin = await target.cli(['import', '-', '--json'], { input: file });
      expect(JSON.parse(asAdmin.stdout)).toMatchObject({ created: 4, locked: 1 });
      const found = comparable(await arrived.links());
      expect(found).toEqual(expected.map((link) => ({ ...link, version: expect.any(Number) })));
      for (const { code } of found) await arrived.api('DELETE', `/v1/links/${code}`);
    }
    await target.destroy();
  });
}
