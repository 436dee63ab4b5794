// Takes a fresh clone to a built `shortwire` with nothing but Node and npm. Quick when nothing has changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
// `npm install --global` and `npm pack --dry-run` hand their flags down, and they are not meant for the tools.
for (const flag of ['global', 'prefix', 'dry_run']) delete env[`npm_config_${flag}`];

// The tools write to stderr, which leaves stdout to the command that follows.
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = 'node_modules/.pnpm/lock.yaml';
if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync('pnpm-lock.yaml'))) {
  run(`npx --yes ${packageManager} install --frozen-lockfile`);
}
run('npx --no -- turbo run build --output-logs=errors-only');
