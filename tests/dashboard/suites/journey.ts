import { readFileSync } from 'node:fs';
import { newClient } from '../../api/client.ts';
import { eventually } from '../../support/index.ts';
import { button, expectCount, expectText, field, region, rows } from '../browser.ts';

export function journey(deployment, open) {
  test('signs in, creates, follows, watches the click arrive, edits, restores and deletes', async () => {
    const { key } = await newClient(deployment);
    const page = await open('/', { key });
    await page.getByText('No links yet').waitFor();

    const first = `${deployment.process('query').apiUrl}/healthz`;
    await field(page, 'Destination').fill(first);
    await page.keyboard.press('Enter');
    await page.locator('button:focus', { hasText: 'Copy' }).waitFor();
    await page.keyboard.press('Enter');
    await button(page, 'Copied').waitFor();
    const shortUrl = await page.evaluate(() => navigator.clipboard.readText());
    const { pathname } = new URL(shortUrl);
    const expectAnswer = (status, location?) =>
      eventually(async () => {
        const answer = await deployment.visit(pathname, { method: 'HEAD' });
        expect([answer.status, answer.headers.location]).toEqual([status, location]);
      });

    await rows(page).getByRole('link').first().click();
    await region(page, 'Right now').getByText('Live', { exact: true }).waitFor();
    const visitor = await open(shortUrl, { key: null, refusals: [404] });
    expect(visitor.url()).toBe(first);
    await expectCount(region(page, 'Right now').getByRole('listitem'), 1);
    await expectText(region(page, 'Totals').getByRole('definition').first(), /^1\s*$/);
    await expectText(region(page, 'Referrers'), 'Direct1100%');

    await button(page, 'Edit').click();
    await field(page, 'Destination').fill('https://example.com/second');
    await button(page, 'Save').click();
    await expectAnswer(302, 'https://example.com/second');

    await page.getByRole('link', { name: 'History' }).click();
    await page.reload();
    await button(page, 'Restore this version').click();
    await page.getByRole('heading', { name: 'Version 3' }).waitFor();
    await expectAnswer(302, first);

    const choose = async (action) => {
      await page.getByRole('button', { name: 'Actions for' }).click();
      await button(page, action).click();
    };
    await choose('Disable');
    await expectAnswer(410);
    await choose('Enable');
    await expectAnswer(302, first);
    await choose('Delete');
    await button(page.getByRole('dialog'), 'Delete').click();
    await page.getByText('No links yet').waitFor();
    await expectAnswer(410);
  });

  test('pages, searches and filters, and keeps all three through a reload', async () => {
    const owner = await newClient(deployment);
    await owner.create({ title: 'Needle 100%41', tags: ['rare'] });
    await owner.batch(Array.from({ length: 60 }, (_, index) => ({ url: `https://example.com/${index}` })));
    const page = await open('/', { key: owner.key });
    await expectCount(rows(page), 50);
    await page.getByRole('link', { name: 'Older' }).click();
    await page.reload();
    await expectCount(rows(page), 11);

    await field(page, 'Filter by tag').selectOption('rare');
    await expectCount(rows(page), 1);
    await field(page, 'Search links').pressSequentially('haystack');
    await page.getByText('No links match').waitFor();
    await field(page, 'Search links').fill('need 100%41');
    await expectCount(rows(page), 1);
    await page.reload();
    await expectCount(rows(page), 1);
    expect(await field(page, 'Search links').inputValue()).toBe('need 100%41');
    expect(await field(page, 'Filter by tag').inputValue()).toBe('rare');
  });

  test('a link on another domain, with a slash and other scripts in its code, has a page and a QR code', async () => {
    await deployment.api('POST', '/v1/domains', { host: 'journey.example' });
    const owner = await newClient(deployment);
    await owner.create({ alias: 'café/меню.pdf', domain: 'journey.example' });
    const page = await open('/', { key: owner.key, timezoneId: 'Asia/Tokyo' });
    await page.getByRole('link', { name: 'journey.example/café/меню.pdf', exact: true }).click();
    await page.goto(`${page.url()}&range=custom&from=2026-03-01&to=2026-03-01`);
    const chart = page.getByRole('slider', { name: 'Clicks over time' });
    await chart.press('Home');
    await eventually(async () =>
      expect(await chart.getAttribute('aria-valuetext')).toMatch(/^Mar 1, 2026, 12:00\sAM: 0/),
    );

    await button(page, 'QR code').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download PNG' }).click(),
    ]);
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^\x89PNG/);
  });

  test('says when the server cannot be reached, and tries again', async () => {
    const { key } = await newClient(deployment);
    const page = await open('/', { key, refusals: ['ERR_INTERNET_DISCONNECTED'] });
    await page.context().setOffline(true);
    await page.getByRole('link', { name: 'Overview' }).click();
    await expectText(page.getByRole('alert'), /Cannot reach.*Try again/);
    await page.context().setOffline(false);
    await region(page, 'Totals').waitFor();
    await region(page, 'Right now').getByText('Live', { exact: true }).waitFor();
  });
}
