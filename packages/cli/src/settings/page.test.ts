import { readFileSync } from 'node:fs';
import { SETTINGS_PAGE, settingsPage } from './page.ts';

// The formatter aligns the table.
const unpadded = (text) => text.replace(/ *\| */g, '|').replace(/-{3,}/g, '---');

test('docs/settings.md is current (if not: npm run docs:settings)', () => {
  expect(unpadded(readFileSync(SETTINGS_PAGE, 'utf8'))).toBe(unpadded(settingsPage()));
});
