// `npm run test:openapi -- [embedded|cluster] [Schemathesis flags]`: starts a throwaway server, and has Schemathesis look
// for a 5xx or an answer that departs from the OpenAPI document. `cluster` uses the servers of `SHORTWIRE_TEST_*`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Deployment } from '../deployment/deployment.ts';
import { testServers } from '../servers/cluster.ts';
import { randomNamespace } from '../servers/namespaces.ts';
import { findOrInstallPython } from '../servers/programs.ts';

const flags = process.argv.slice(2);
const kind = flags[0] === 'cluster' || flags[0] === 'embedded' ? flags.shift() : 'embedded';
const servers = kind === 'cluster' ? testServers() : undefined;
if (kind === 'cluster' && !servers) throw new Error('Name the servers in SHORTWIRE_TEST_*.');

const schemathesis = await findOrInstallPython('schemathesis', 'schemathesis==4.32.5');
const dir = mkdtempSync(join(tmpdir(), 'shortwire-openapi-'));
const deployment = new Deployment({ dir, namespace: randomNamespace('openapi'), servers });
try {
  const { apiUrl } = await deployment.start(['write', 'query']);
  const args = [
    ['run', `${apiUrl}/v1/openapi.json`, '--header', `Authorization: Bearer ${deployment.adminKey}`],
    ['--max-redirects', '0'],
    // A stream has no end to wait for.
    ['--exclude-operation-id', 'streamClicks'],
    // A schema cannot say which strings are URLs; and a deleted link keeps its history and can still be purged.
    ['--checks', 'all', '--exclude-checks', 'positive_data_acceptance,use_after_free'],
    flags,
  ];
  const [status] = await once(spawn(schemathesis, args.flat(), { cwd: dir, stdio: 'inherit' }), 'close');
  process.exitCode = status ?? 1;
} finally {
  await deployment.destroy();
}
