import { onBothDeployments } from '../support/index.ts';
import { clicking } from './clicking.ts';
import { answers } from './suites/answers.ts';
import { consumers } from './suites/consumers.ts';
import { live } from './suites/live.ts';
import { owners } from './suites/owners.ts';

onBothDeployments('stats', (deployment) => {
  const tools = clicking(deployment);
  for (const suite of [answers, owners, consumers, live]) describe(suite.name, () => suite(deployment, tools));
});
