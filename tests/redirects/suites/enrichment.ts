import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../../support/index.ts';
import { ADDRESSES, AGENTS } from '../agents.ts';
import { visitor } from '../visitor.ts';

const counts = (rows) => Object.fromEntries(rows.map(({ name, clicks }) => [name, clicks]));

export function enrichment(deployment) {
  const { api, visit, status, stats, expectClicks } = visitor(deployment);

  test('a click gets its country, browser and referrer, and leaves no address behind', async () => {
    const link = await api.create();
    const visits = [
      [AGENTS.iphone, ADDRESSES.de, 'https://user:hush@News.example/story?token=hush#x'],
      [AGENTS.iphone, ADDRESSES.de, 'https://news.example/other'],
      [AGENTS.windows, ADDRESSES.gb, 'android-app://com.example.mail/'],
      ['Twitterbot/1.0', `::ffff:${ADDRESSES.us}`, 'not a URL'],
    ];
    for (const [agent, address, referer] of visits) {
      await visit(link, '', { headers: { 'user-agent': agent, 'x-forwarded-for': address, referer } });
    }
    await expectClicks(link, 4);
    const seen = await stats(link);
    expect(seen).toMatchObject({ bots: 1, visitors: 3 });
    expect(counts(seen.countries)).toEqual({ DE: 2, GB: 1, US: 1 });
    expect(counts(seen.referrers)).toMatchObject({ 'https://news.example': 2, 'android-app://com.example.mail': 1 });
    expect(counts(seen.browsers)).toMatchObject({ Safari: 2, Chrome: 1 });
    expect(counts(seen.systems)).toMatchObject({ iOS: 2, Windows: 1 });
    expect(counts(seen.devices)).toMatchObject({ mobile: 2, desktop: 1 });

    await eventually(() => {
      const files = readdirSync(deployment.dir, { recursive: true, withFileTypes: true }).filter((entry) =>
        entry.isFile(),
      );
      const leaks = files.filter(({ parentPath, name }) =>
        [ADDRESSES.de, ADDRESSES.gb, 'hush'].some((secret) => readFileSync(join(parentPath, name)).includes(secret)),
      );
      expect(leaks).toEqual([]);
    });
  });

  test('no missing, huge or malformed header loses a click', async () => {
    const link = await api.create();
    const values = [
      '',
      'x'.repeat(20_000),
      '(((;;;\t"\\ÿþ',
      '%',
      ','.repeat(500),
      '999.1.1.1',
      'fe80::1%eth0',
      'https://',
      `https://${'a.'.repeat(190)}`,
    ];
    for (const name of ['user-agent', 'referer', 'x-forwarded-for', 'cookie']) {
      for (const value of values) expect(await status(link, '', { headers: { [name]: value } })).toBe(302);
    }
    await expectClicks(link, 4 * values.length);
  });
}
