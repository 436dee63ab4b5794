import { AxeBuilder } from '@axe-core/playwright';
import { linkPath, newClient } from '../../api/client.ts';
import { button, region, rows, signIn } from '../browser.ts';

export function accessibility(deployment, open) {
  const LOOKS = [
    { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
    { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
  ];

  test.each(LOOKS)(
    'axe finds nothing serious on any view, and none scrolls sideways: $colorScheme',
    async (look) => {
      const owner = await newClient(deployment, { role: 'admin' });
      const tags = ['a', 'b', 'c', 'd', 'e', 'f', owner.owner];
      const rules = [{ when: { os: ['ios'] }, url: 'https://example.com/ios' }];
      const link = await owner.create({ url: `https://example.com/${'long'.repeat(200)}`, tags, rules, maxClicks: 9 });
      await owner.patch(linkPath(link), { title: 'Long'.repeat(100) });
      await deployment.visit(`/${link.code}`);

      const page = await open(`/?tag=${owner.owner}`, { key: null, ...look });
      const faults = [];
      async function check(view, ready) {
        await ready.first().waitFor();
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ['violations'] })
          .analyze();
        for (const { id, impact, nodes } of violations) {
          if (impact === 'serious' || impact === 'critical') faults.push(`${view}: ${id} in ${nodes[0].html}`);
        }
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
          faults.push(`${view}: too wide`);
      }
      const checkAt = (path, ready) => page.goto(path).then(() => check(path, ready));

      await check('sign-in', button(page, 'Sign in'));
      await signIn(page, owner.key);
      await button(page, 'Options').click();
      for (const fold of await page.locator('summary').all()) await fold.click();
      await button(page, `Actions for ${link.code}`).click();
      await check('links', rows(page));
      const at = `/links/${link.code}`;
      await checkAt(`${at}?range=custom`, region(page, 'Referrers').getByRole('listitem'));
      await checkAt(`${at}?tab=history`, button(page, 'Restore this version'));
      await checkAt(`${at}?tab=history&dialog=edit`, button(page, 'Save'));
      await checkAt(`${at}?tab=history&dialog=qr`, page.getByAltText('QR code'));
      await checkAt('/overview', region(page, 'Top links'));
      await checkAt('/keys', page.getByText('yours'));
      await checkAt('/domains', page.getByText('No destination is denied'));
      await checkAt('/pipeline', page.getByText('Shipper'));
      expect(faults).toEqual([]);
    },
    180_000,
  );
}
