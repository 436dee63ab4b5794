import { onBothDeployments } from '../support/index.ts';
import { commands } from './suites/commands.ts';
import { connecting } from './suites/connecting.ts';
import { moving } from './suites/moving.ts';

onBothDeployments('the command line', (deployment) => {
  for (const [name, suite] of Object.entries({ commands, connecting, moving })) describe(name, () => suite(deployment));
});
