// Validates the Compose, nginx and Kubernetes files with those tools' own checks. It starts no container.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fetchProgram, findOrFetch, findOrInstallPython, run } from '../servers/programs.ts';

process.chdir(fileURLToPath(new URL('../../..', import.meta.url)));
const scratch = mkdtempSync(join(tmpdir(), 'shortwire-check-'));
try {
  await run(await findOrFetch('docker-compose', 'docker-compose'), ['config', '--quiet']);
  console.log('docker-compose.yml is valid');

  // As root it looks up the group `nobody`, which Debian does not have.
  const asRoot = process.getuid?.() === 0 ? 'user root;' : '';
  // Not the one on PATH, which may be too old for `resolve`.
  const nginx = await fetchProgram('nginx', 'nginx=1.31');
  await run(nginx, [
    '-t',
    '-e',
    'stderr',
    '-g',
    `pid ${scratch}/pid; ${asRoot}`,
    '-c',
    join(process.cwd(), 'infra/nginx/nginx.conf'),
  ]);
  console.log('infra/nginx is valid');

  const manifests = join(scratch, 'manifests.yaml');
  await run(await findOrFetch('kubectl', 'kubernetes-client'), ['kustomize', 'infra/kubernetes', '-o', manifests]);
  await run(await findOrInstallPython('kubernetes-validate', 'kubernetes-validate==1.37.0'), ['--strict', manifests]);
  console.log('infra/kubernetes is valid');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
