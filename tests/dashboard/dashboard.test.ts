// The suites share one server and one browser: each test has its own owner and its own browser profile.
import { chromiumPath, onDeployment } from '../support/index.ts';
import { useBrowser } from './browser.ts';
import { access } from './suites/access.ts';
import { accessibility } from './suites/accessibility.ts';
import { forms } from './suites/forms.ts';
import { journey } from './suites/journey.ts';
import { live } from './suites/live.ts';
import { safety } from './suites/safety.ts';
import { serving } from './suites/serving.ts';

onDeployment('embedded', 'the dashboard', (deployment) => {
  describe('serving', () => serving(deployment));
  describe('click digests', () => live(deployment));

  (chromiumPath ? describe : describe.skip)('in Chromium', () => {
    const open = useBrowser(deployment);
    for (const [name, suite] of Object.entries({ journey, forms, access, safety, accessibility })) {
      describe(name, () => suite(deployment, open));
    }
  });
});
