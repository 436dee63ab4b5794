import { writeFileSync } from 'node:fs';
import { SETTINGS_PAGE, settingsPage } from './page.ts';

writeFileSync(SETTINGS_PAGE, settingsPage());
