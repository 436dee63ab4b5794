import { newClient } from '../../api/client.ts';
import { expectText, region, rows } from '../browser.ts';

const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';

export function safety(deployment, open) {
  test('markup in a title, tag, URL or referrer shows as text, and nothing comes from a third party', async () => {
    const owner = await newClient(deployment);
    // The URL parser encodes angle brackets, so entities and quotes are what can reach the page.
    const url = "https://example.com/&lt;b&gt;'onclick='alert(1)";
    const referrer = `a&lt;b&gt;"c.example`;
    const { code } = await owner.create({ url, title: `title ${MARKUP}`, tags: [`tag ${MARKUP}`] });
    const page = await open('/', { key: owner.key });
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    async function expectAsText(locator, ...texts) {
      for (const text of texts) await expectText(locator, text);
      expect(await page.locator('main :is(img, b, [onclick])').count()).toBe(0);
    }
    const link = [`title ${MARKUP}`, `tag ${MARKUP}`, url.slice('https://'.length)];

    await expectAsText(rows(page), ...link);
    await page.goto(`/links/${code}`);
    await page.getByText('Live', { exact: true }).waitFor();
    await deployment.visit(`/${code}`, { headers: { referer: `https://${referrer}/${MARKUP}` } });
    await expectAsText(region(page, 'The link'), ...link);
    await expectAsText(region(page, 'Right now'), referrer);
    await expectAsText(region(page, 'Referrers'), referrer);
    await page.getByRole('link', { name: 'History' }).click();
    await expectAsText(page.getByRole('list', { name: 'Versions' }), ...link);
    await page.getByRole('link', { name: 'Overview' }).click();
    await expectAsText(region(page, 'Top links'), link[0]);
    expect([...origins]).toEqual([new URL(page.url()).origin]);
  });

  test('the page cannot be framed, even by its own origin', async () => {
    const page = await open('/healthz', { key: null, refusals: ['frame-ancestors', 404] });
    const refused = page.waitForEvent('console', (message) => message.text().includes("frame-ancestors 'none'"));
    await page.setContent('<iframe src="/"></iframe>');
    await refused;
    expect(await page.frameLocator('iframe').getByLabel('API key').count()).toBe(0);
  });
}
