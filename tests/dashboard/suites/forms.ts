import { linkPath, newClient } from '../../api/client.ts';
import { button, expectError, expectText, field, region } from '../browser.ts';

export function forms(deployment, open) {
  test('an error shows beside its field, nothing typed is lost, and every option arrives', async () => {
    const owner = await newClient(deployment);
    await owner.create({ alias: 'forms-taken' });
    const page = await open('/', { key: owner.key, timezoneId: 'Asia/Tokyo' });
    const shorten = () => button(page, 'Shorten').click();
    const fill = async (values) => {
      for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
    };

    await fill({ Destination: 'ftp://example.com/' });
    await shorten();
    await expectError(field(page, 'Destination'), 'scheme "ftp" is not allowed');

    await button(page, 'Options').click();
    for (const fold of ['Expiry', 'Rules', 'UTM', 'Redirect']) await page.locator('summary', { hasText: fold }).click();
    await field(page, 'Send visitors').selectOption('rules');
    await field(page, 'System').selectOption('iOS');
    await field(page, 'Status').selectOption('307');
    await fill({
      Destination: 'example.com/a?q=a+b%20c#top',
      Alias: 'forms-taken',
      Title: 'Everything',
      Tags: 'one, two',
      Expires: '2090-01-31T09:00',
      'Click limit': '5',
      Password: 'open sesame',
      Countries: 'Germany',
      'Goes to': 'https://example.com/de',
      utm_source: 'news & more',
    });
    await page.getByText('Rules and split').click();
    await shorten();
    await field(page, 'Countries').waitFor();
    await expectError(field(page, 'Countries'), 'two-letter country code');

    await fill({ Countries: 'DE, AT' });
    await page.getByRole('button', { name: 'Options' }).click();
    await shorten();
    await expectError(field(page, 'Alias'), 'is taken');

    await fill({ Alias: 'forms-free' });
    await shorten();
    await region(page, 'Your short link').waitFor();
    expect((await owner.get('/v1/links/forms-free')).body).toMatchObject({
      url: 'https://example.com/a?q=a+b%20c&utm_source=news%20%26%20more#top',
      title: 'Everything',
      tags: ['one', 'two'],
      expiresAt: '2090-01-31T00:00:00.000Z',
      maxClicks: 5,
      protected: true,
      redirectStatus: 307,
      rules: [{ when: { country: ['DE', 'AT'], os: ['ios'] }, url: 'https://example.com/de' }],
    });
  });

  test('an edit that clashes says so, and saving again touches only what was typed', async () => {
    const owner = await newClient(deployment);
    const rules = [{ weight: 0.5, url: 'https://example.com/a' }];
    const link = await owner.create({ expiresAt: '2090-01-31T00:00:59.500Z', password: 'kept', tags: ['a, b'], rules });
    const page = await open(`/links/${link.code}?dialog=edit`, { key: owner.key, refusals: [412] });
    await field(page, 'Title').fill('Mine');
    await owner.patch(linkPath(link), { url: 'https://example.com/theirs' });
    await button(page, 'Save').click();
    await expectText(page.getByRole('alert'), /Someone else changed this link.*example\.com\/theirs/);
    expect((await owner.get(linkPath(link))).body.title).toBeNull();

    await button(page, 'Save over it').click();
    await page.getByText('Link saved').waitFor();
    const changed = { url: 'https://example.com/theirs', title: 'Mine', version: 3, updatedAt: expect.any(String) };
    expect((await owner.get(linkPath(link))).body).toEqual({ ...link, ...changed });
  });
}
