import { eventually } from '../../support/index.ts';
import { user } from '../user.ts';

export function commands(deployment) {
  test('shortens, shows, edits and deletes a link, and puts no control code on the terminal', async () => {
    const { run, json } = await user(deployment, 'editor');
    const flags = ['--alias', 'cli/one', '--tag', 'a', '--tag', 'b', '--expires-at', '2040-01-31'];
    const made = await run(['shorten', 'https://example.com/one', '--title', 'Red \x1b[31m\x9b2J\nalert', ...flags]);
    const shortUrl = `${deployment.process('read').redirectUrl}/cli/one`;
    expect(made).toEqual({ status: 0, stdout: `${shortUrl}\n`, stderr: '' });

    for (const { stdout } of await Promise.all([run(['get', shortUrl]), run(['list']), run(['list', '--json'])])) {
      expect(stdout).toMatch(/Red .*alert/);
      expect(stdout.replace(/[\t\n]/g, '')).not.toMatch(/\p{Cc}/u);
    }
    const edited = await json(['edit', 'cli/one', '--url', 'https://example.com/two', '--no-title']);
    expect(edited).toMatchObject({ url: 'https://example.com/two', title: null, tags: ['a', 'b'], disabled: false });
    expect(edited.expiresAt).toBe('2040-01-31T00:00:00.000Z');

    expect(await run(['delete', 'missing', 'cli/one'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/missing.*--domain/),
    });
    await eventually(async () => expect((await deployment.visit('/cli/one')).status).toBe(410));
  });

  test('answers stdin line for line, and takes a closed pipe calmly', async () => {
    const { run, start } = await user(deployment, 'piper');
    const urls = Array.from({ length: 2100 }, (_, at) => `https://example.com/${'piped'.repeat(40)}/${at}`);
    const { status, stdout, stderr } = await run(
      ['shorten'],
      `\ufeff${urls[0]}\r\nexample.com\r\n${urls.slice(1).join('\r\n')}`,
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^shortwire: line 2: .*no scheme.*\n$/)]);
    expect(stdout.split('\n').map((line) => line.slice(0, 4))).toEqual(['http', '', ...Array(2099).fill('http'), '']);

    const listing = start(['list']);
    listing.child.stdout.once('data', () => listing.child.stdout.destroy());
    expect([(await listing.closed)[0], listing.stderr]).toEqual([0, '']);
  });

  test('tails clicks and charts them', async () => {
    const { run, start, api } = await user(deployment, 'watcher');
    const { code } = await api('POST', '/v1/links', { url: 'https://example.com/watched' });
    const tail = start(['tail', code]);
    const visit = () => deployment.visit(`/${code}`, { headers: { referer: 'https://news.example/a' } });
    await eventually(async () => (await visit()) && tail.stdout.includes('\n')).finally(() => tail.child.kill());
    expect(tail.stdout).toMatch(new RegExp(`^\\S+Z\t${code}\t.*news.example`));
    await eventually(async () => (await api('GET', `/v1/links/${code}/stats`)).clicks > 0);
    expect((await run(['stats', code])).stdout).toMatch(
      /^\d+ clicks? .*Clicks per day \(UTC\)\n\d+ ┤█.*news\.example/s,
    );
  });

  test('manages keys and hosts', async () => {
    const key = (await deployment.cli(['keys', 'create', 'by hand', '--role', 'reader'])).stdout.trim();
    const { keyId, role } = (await deployment.api('GET', '/v1/me', undefined, { key })).body;
    expect(role).toBe('reader');
    expect((await deployment.cli(['keys'])).stdout).toContain(`${keyId}\tby hand\t`);
    await deployment.cli(['keys', 'revoke', keyId]);
    await eventually(async () => (await deployment.api('GET', '/v1/me', undefined, { key })).status === 401);

    await deployment.cli(['denied-hosts', 'add', 'Spam.example']);
    expect(JSON.parse((await deployment.cli(['denied-hosts', '--json'])).stdout)).toMatchObject([
      { host: 'spam.example' },
    ]);
  });
}
