// The suites share one server: each test makes its own links, and its own owner where it lists them.
import { onBothDeployments } from '../support/index.ts';
import { access } from './suites/access.ts';
import { batches } from './suites/batches.ts';
import { changing } from './suites/changing.ts';
import { creating } from './suites/creating.ts';
import { finding } from './suites/finding.ts';
import { hosts } from './suites/hosts.ts';
import { idempotency } from './suites/idempotency.ts';
import { protocol } from './suites/protocol.ts';
import { strategies } from './suites/strategies.ts';

const suites = { creating, strategies, batches, idempotency, changing, finding, access, hosts, protocol };

onBothDeployments('the API', (deployment) => {
  for (const [name, suite] of Object.entries(suites)) describe(name, () => suite(deployment));
});
