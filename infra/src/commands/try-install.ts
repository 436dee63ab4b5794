// Installs Shortwire as users do, in empty folders outside the checkout, and uses it. Slow: better-sqlite3 may compile.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { environment } from '../deployment/binary.ts';
import { send } from '../deployment/send.ts';
import { eventually } from '../eventually.ts';
import { ManagedProcess } from '../managed-process.ts';
import { freePort } from '../ports.ts';
import { run } from '../servers/programs.ts';

const repository = fileURLToPath(new URL('../../..', import.meta.url));
// Without what `npm run` adds, which leads back to the checkout.
const inherited = Object.entries(environment({})).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
);
const path = process.env.PATH?.split(':').filter((folder) => !folder.includes('node_modules'));
const env = { ...Object.fromEntries(inherited), PATH: path?.join(':'), SCARF_ANALYTICS: 'false', JOBS: 'max' };

async function npmInstall(folder: string, spec: string): Promise<string> {
  writeFileSync(join(folder, 'package.json'), '{}');
  // Optimising SQLite would take most of the time.
  const quick = { ...env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  await run('npm', ['install', '--no-audit', '--no-fund', spec], { cwd: folder, env: quick });
  return join(folder, 'node_modules/shortwire');
}

/** Each puts Shortwire into the folder, and returns where its package.json is. */
const WAYS: Record<string, (folder: string) => Promise<string>> = {
  async pack(folder) {
    await run('npm', ['pack', '--pack-destination', folder], { cwd: repository, env });
    return npmInstall(folder, `./${readdirSync(folder)[0]}`);
  },
  // What is committed, that is.
  git: (folder) => npmInstall(folder, `git+${pathToFileURL(repository)}`),
  // The Dockerfile's own command.
  async image(folder) {
    const dockerfile = readFileSync(join(repository, 'infra/Dockerfile'), 'utf8');
    const command = /^RUN (npm run build .*) \/app$/m.exec(dockerfile)?.[1];
    await run('git', ['clone', '--quiet', repository, join(folder, 'source')]);
    await run('sh', ['-c', `${command} ../app`], { cwd: join(folder, 'source'), env });
    rmSync(join(folder, 'source'), { recursive: true });
    return join(folder, 'app');
  },
};

async function use(installed: string, folder: string) {
  for (const file of ['LICENSE', 'NOTICE.md', 'packages/cli/dist/THIRD-PARTY-NOTICES.txt']) {
    assert.ok(existsSync(join(installed, file)), `${file} is missing`);
  }
  const [apiPort, redirectPort] = [await freePort(), await freePort()];
  const linked = join(folder, 'node_modules/.bin/shortwire');
  const server = new ManagedProcess({
    name: 'The installed shortwire',
    command: installed.includes('node_modules') ? linked : join(installed, 'packages/cli/dist/shortwire.js'),
    args: ['serve', '--data-dir', join(folder, 'data'), `--api-port=${apiPort}`, `--redirect-port=${redirectPort}`],
    env,
    logFile: join(folder, 'server.log'),
    ready: async () => (await send(apiPort, '/readyz')).status === 200,
  });
  await server.start();

  const url = 'https://example.com/installed';
  const key = readFileSync(join(folder, 'data/admin.key'), 'utf8').trim();
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'text/plain' };
  const { code } = (await send<{ code: string }>(apiPort, '/v1/links', { method: 'POST', headers, body: url })).body;
  assert.equal((await send(redirectPort, `/${code}`)).headers.location, url);
  await eventually(async () => {
    const stats = await send<{ clicks: number }>(apiPort, `/v1/links/${code}/stats`, { headers });
    assert.equal(stats.body.clicks, 1);
  });
  assert.equal((await send(apiPort, '/docs/swagger-ui-bundle.js')).status, 200);
  const script = /src="(\/assets\/[^"]+\.js)"/.exec((await send(apiPort, '/')).text)?.[1];
  assert.ok(script, 'The dashboard is not served');
  assert.equal((await send(apiPort, script)).status, 200);
  assert.equal((await server.stop()).code, 0);
}

const named = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'shortwire-install-'));
try {
  for (const way of named.length > 0 ? named : Object.keys(WAYS)) {
    const install = WAYS[way];
    assert.ok(install, `The ways to install are ${Object.keys(WAYS).join(', ')}.`);
    const folder = join(scratch, way);
    mkdirSync(folder);
    await use(await install(folder), folder);
    console.log(`${way}: shortens, redirects, counts and serves the dashboard`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
