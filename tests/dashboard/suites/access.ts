import { newClient } from '../../api/client.ts';
import { button, expectCount, expectError, expectText, field, region, signIn } from '../browser.ts';

export function access(deployment, open) {
  test('a wrong key is refused, and signing out forgets a remembered one in every tab', async () => {
    const page = await open('/overview', { key: null, refusals: [401] });
    await field(page, 'API key').fill('wrong');
    await button(page, 'Sign in').click();
    await expectError(field(page, 'API key'), 'no such key');

    await field(page, 'Stay signed in on this device').check();
    await signIn(page, ` ${deployment.adminKey} `);
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    const tab = await page.context().newPage();
    await tab.goto('/');
    await button(tab, 'Sign out').click();
    await field(page, 'API key').waitFor();
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  test('a reader sees no control that it cannot use', async () => {
    const writer = await newClient(deployment);
    const { code } = await writer.create();
    await writer.patch(`/v1/links/${code}`, { title: 'Second' });
    const { key } = await newClient(deployment, { owner: writer.owner, role: 'reader' });
    const page = await open('/', { key });
    const forbidden = page
      .locator('a, button')
      .filter({ hasText: /Shorten|Edit|Disable|Delete|Restore|Keys|Domains|Pipeline/ });

    await button(page, `Actions for ${code}`).click();
    await button(page, 'QR code').waitFor();
    expect(await forbidden.allTextContents()).toEqual([]);
    await page.goto(`/links/${code}?tab=history&dialog=edit`);
    await page.getByRole('heading', { name: 'Version 1' }).waitFor();
    expect(await forbidden.allTextContents()).toEqual([]);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await page.goto('/keys');
    await page.getByText('Nothing is at this address').waitFor();
  });

  test('an admin makes a key, and revoking it signs its user out', async () => {
    const admin = await open('/keys');
    await button(admin, 'New key').click();
    await field(admin, 'Name').fill('Kiosk');
    await button(admin, 'Make the key').click();
    const key = await admin.getByRole('dialog').locator('code').textContent();
    await admin.keyboard.press('Escape');

    const user = await open('/overview', { key, refusals: [401] });
    await button(admin, 'Revoke Kiosk').click();
    await button(admin, 'Revoke').click();
    await expectCount(button(admin, 'Revoke Kiosk'), 0);
    await expectError(field(user, 'API key'), 'no longer valid');
  });

  test('an admin adds and removes a domain, and sees the stages that run', async () => {
    const page = await open('/domains', { refusals: [400] });
    const host = field(region(page, 'Short domains'), 'Host');
    await host.fill('https://access.example/');
    await host.press('Enter');
    await expectError(host, 'no scheme');
    await host.fill('access.example');
    await host.press('Enter');
    await button(page, 'Remove access.example').click();
    await button(page, 'Remove').click();
    await expectCount(button(page, 'Remove access.example'), 0);

    await page.getByRole('link', { name: 'Pipeline' }).click();
    await expectText(region(page, 'The way of a click'), /Shipper.*Lag.*kB.*Processes1.*Analytics/);
    expect(await page.getByRole('heading', { level: 3 }).allTextContents()).toEqual([
      'Write',
      'Redirects',
      'Shipper',
      'Analytics',
    ]);
  });
}
