import { onBothDeployments } from '../support/index.ts';
import { answers } from './suites/answers.ts';
import { enrichment } from './suites/enrichment.ts';
import { guards } from './suites/guards.ts';
import { rules } from './suites/rules.ts';

onBothDeployments(
  'the redirect port',
  (deployment) => {
    for (const [name, suite] of Object.entries({ answers, guards, rules, enrichment }))
      describe(name, () => suite(deployment));
  },
  { settings: { SHORTWIRE_TRUSTED_PROXIES: '127.0.0.0/8' } },
);
