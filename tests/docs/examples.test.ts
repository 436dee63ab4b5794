// Runs each page's commands in order, beside a new embedded server that has the link `launch`, with its key in $KEY.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary, environment, run } from '@shortwire/infra';
import { startDeployment, tempDir } from '../support/index.ts';
import { pages } from './pages.ts';

const LOCAL = /http:\/\/(?:localhost|127\.0\.0\.1):(808[01])/g;

/** Not those that never end, need a file of the reader's, or speak to another server. */
const isRunnable = (command) =>
  /^curl (-[a-zA-Z]+ )*(-H "[^"]*" +)*'?http:\/\/(localhost|127\.0\.0\.1):808[01]\//.test(command)
    ? !command.includes('/stream')
    : /^(npx )?shortwire (shorten|get|list|edit|delete|stats|export|keys|verify|rebuild)\b/.test(command) &&
      !/--server|<|\|/.test(command);

const commandsOf = (text) =>
  [...text.matchAll(/^```sh\n([\s\S]*?)^```/gm)]
    .flatMap(([, block]) => block.replace(/\\\n */g, '').split('\n'))
    .filter(isRunnable);

const examples = pages.map(([file, text]) => [file, commandsOf(text)]).filter(([, commands]) => commands.length > 0);

// In a clone, `npx shortwire` is the built program. An HTTP error must fail the command.
const PRELUDE = `
shortwire() { "${process.execPath}" "${binary}" "$@"; }
npx() { "$@"; }
curl() { command curl --silent --show-error --fail-with-body "$@"; }
`;

test("the README's first link is among the examples, and npx finds the program in a clone", async () => {
  expect(Object.fromEntries(examples)['README.md'].join('\n')).toMatch(/curl .*\/v1\/links.*shortwire shorten/s);
  const { stdout } = await run('npx', ['--no', '--', 'shortwire', '--version']);
  expect(stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test.each(examples)('the commands of %s work', async (_, commands) => {
  const cwd = tempDir();
  const dataDir = join(cwd, 'shortwire-data');
  const deployment = await startDeployment('embedded', {
    settings: { SHORTWIRE_DATA_DIR: dataDir, SHORTWIRE_ADMIN_KEY: undefined },
  });
  const key = readFileSync(join(dataDir, 'admin.key'), 'utf8').trim();
  await deployment.api('POST', '/v1/links', { url: 'https://example.com/launch', alias: 'launch' }, { key });
  const { apiUrl, redirectUrl } = deployment.process('read');
  for (const command of commands) {
    const local = command.replace(LOCAL, (_, port) => (port === '8080' ? redirectUrl : apiUrl));
    await expect(run('bash', ['-c', PRELUDE + local], { cwd, env: environment({ KEY: key }) })).resolves.toBeDefined();
  }
  await deployment.destroy();
});

test("the SDK's example works, up to the stream that never ends", async () => {
  const [, example] = /^```ts\n([\s\S]*?)^```/m.exec(readFileSync('docs/sdk.md', 'utf8'));
  const deployment = await startDeployment('embedded');
  const code = example.replace(LOCAL, deployment.process('write').apiUrl).replace(/^.*\.clicks\(.*$/m, '');
  const env = environment({ SHORTWIRE_KEY: deployment.adminKey, FORCE_COLOR: 0 });
  const { stdout } = await run(process.execPath, ['--import=tsx', '--input-type=module', '-e', code], {
    cwd: 'tests',
    env,
  });
  expect(stdout).toBe('sale 0\n');
});
