import { setTimeout as sleep } from 'node:timers/promises';
import { run } from '@shortwire/infra';
import { eventually, onDeployment } from '../support/index.ts';

onDeployment('embedded', 'a node with one worker', (deployment) => {
  const fresh = { headers: { connection: 'close' } };
  const node = () => deployment.process('read');
  const worker = async () => Number((await run('ps', ['-o', 'pid=', '--ppid', String(node().pid)])).stdout);
  const status = async () => (await deployment.visit('/steady', fresh)).status;
  beforeAll(() => deployment.api('POST', '/v1/links', { url: 'https://example.com/', alias: 'steady' }));

  test('refuses no visitor while the worker is replaced', async () => {
    const replacements = () => node().output().split('starting another').length;
    const before = replacements();
    process.kill(await worker(), 'SIGKILL');
    await eventually(() => replacements() > before, { intervalMs: 1 });
    expect(await status()).toBe(302);
  });

  test('replaces a worker that hangs', async () => {
    const hung = await worker();
    process.kill(hung, 'SIGSTOP');
    expect(await status()).toBe(302);
    expect(await worker()).not.toBe(hung);
  });

  test('learns of a domain that was added while it was paused before it answers for it', async () => {
    const pid = await worker();
    const visit = () => deployment.visit('/steady', { headers: { host: 'new.example' } });
    expect((await visit()).headers.location).toBe('https://example.com/');
    process.kill(pid, 'SIGSTOP');
    await deployment.api('POST', '/v1/domains', { host: 'new.example' });
    await deployment.api('POST', '/v1/links', { url: 'https://example.org/', alias: 'steady', domain: 'new.example' });
    const answer = visit();
    await sleep(100);
    process.kill(pid, 'SIGCONT');
    expect((await answer).headers.location).toBe('https://example.org/');
  });

  test('goes on redirecting when neither the journal nor the log can be written', async () => {
    const pid = await worker();
    const limitFiles = (size) => run('prlimit', ['--pid', String(pid), `--fsize=${size}:`]);
    await limitFiles(0);
    for (let visit = 0; visit < 20; visit++) expect(await status()).toBe(302);
    await limitFiles('unlimited');
    expect(await node().metric('shortwire_journal_clicks_total')).toBeGreaterThanOrEqual(20);
    expect(await worker()).toBe(pid);
  });
});
