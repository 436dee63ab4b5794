import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startDeployment, tempDir } from '../support/index.ts';

const sdk = fileURLToPath(new URL('../../packages/sdk', import.meta.url));
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd }).catch((error) => Promise.reject(new Error(error.message + error.stdout)));

const program = `
import { ApiError, type ClickEvent, type Link, type ProblemCode, Shortwire } from '@shortwire/sdk';

type Expect<Claim extends true> = Claim;
type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
export type Checks = [
  Expect<Same<Link['title'], string | null>>,
  Expect<Same<ClickEvent['data']['bot'], boolean>>,
  Expect<Same<Extract<ProblemCode, 'alias_taken' | 'made_up'>, 'alias_taken'>>,
];

export async function main(url: string, key: string) {
  const client = new Shortwire({ url, key });
  const link = await client.shorten({ url: 'https://example.com/packed', alias: 'packed', tags: ['a'] });
  const [again] = await client.shortenMany([{ url: link.url, alias: 'packed' }]);
  const refused = await client.getLink('missing', { withClicks: true }).catch((error) => error instanceof ApiError);
  console.log(link.code, 'error' in again ? again.error.code : again.link.code, refused);
}
`;

test('the SDK packs, and installs alone with its types', async () => {
  // Packing rewrites package.json for a moment, which the other tests must not see.
  const [copy, app] = [tempDir(), tempDir()];
  for (const name of ['package.json', 'src', 'pack']) cpSync(join(sdk, name), join(copy, name), { recursive: true });
  symlinkSync(join(sdk, 'node_modules'), join(copy, 'node_modules'));
  const [deployment] = await Promise.all([
    startDeployment('embedded'),
    run(copy, 'npm', 'pack', '--pack-destination', app),
  ]);
  expect(readFileSync(join(copy, 'package.json'), 'utf8')).toBe(readFileSync(join(sdk, 'package.json'), 'utf8'));

  const [tarball] = readdirSync(app);
  writeFileSync(join(app, 'package.json'), '{"type": "module"}');
  await run(app, 'npm', 'install', '--offline', '--no-audit', `./${tarball}`);
  expect(readdirSync(join(app, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['@shortwire']);

  writeFileSync(join(app, 'main.ts'), program);
  await run(app, join(sdk, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
  const call = `import('./main.js').then(({ main }) => main(...process.argv.slice(1)))`;
  const { stdout } = await run(
    app,
    process.execPath,
    '-e',
    call,
    deployment.process('write').apiUrl,
    deployment.adminKey,
  );
  expect(stdout).toBe('packed alias_taken true\n');
}, 120_000);
