import { readFileSync } from 'node:fs';
import { SETTINGS_PAGE, settingsPage } from './page.ts';

test('docs/settings.md is current (if not: npm run docs:settings)', () => {
  expect(readFileSync(SETTINGS_PAGE, 'utf8')).toBe(settingsPage());
});
