import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { run } from '@shortwire/infra';
import { eventually, onDeployment, runCli, startDeployment, tempDir } from '../support/index.ts';

const ANY_PORTS = { SHORTWIRE_API_PORT: 0, SHORTWIRE_REDIRECT_PORT: 0 };

async function expectRefusal(settings, message, args = []) {
  const all = { SHORTWIRE_DATA_DIR: tempDir(), ...ANY_PORTS, ...settings };
  const { status, stdout, stderr } = await runCli(['serve', ...args], { settings: all });
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringMatching(message)],
  });
  return stderr;
}

test('the first start makes an admin key, and prints a command that shortens a URL', async () => {
  const deployment = await startDeployment('embedded', { settings: { SHORTWIRE_ADMIN_KEY: '' } });
  const server = deployment.process('write');
  const command = await eventually(() => server.output().match(/curl .*/)[0]);
  expect(server.output()).toContain(server.redirectUrl);
  expect(statSync(join(server.dataDir, 'admin.key')).mode & 0o077).toBe(0);

  const shortUrl = execSync(command, { stdio: 'pipe' }).toString().trim();
  await server.restart();
  expect(execSync(command, { stdio: 'pipe' }).toString().trim()).toBe(shortUrl);
  const { headers } = await deployment.visit(new URL(shortUrl).pathname);
  expect(headers.location).toBe('https://example.com/a/long/address');
});

test('a SIGTERM to `npm start` drains the server', async () => {
  const flags = ['--data-dir', tempDir(), '--api-port', '0', '--redirect-port', '0'];
  const npm = spawn('npm', ['start', '--ignore-scripts', '--', ...flags], { detached: true });
  let output = '';
  npm.stdout.on('data', (chunk) => {
    output += chunk;
  });
  try {
    await eventually(() => expect(output).toContain('"started"'), { timeoutMs: 50_000 });
    npm.kill('SIGTERM');
    expect(await once(npm, 'exit')).toEqual([0, null]);
    await eventually(() => expect(output).toContain('"stopped"'));
  } catch (error) {
    process.kill(-npm.pid, 'SIGKILL');
    throw error;
  }
});

test('Ctrl-C, which reaches the workers too, logs no error', async () => {
  const deployment = await startDeployment('embedded');
  const server = deployment.process('read');
  const worker = Number((await run('ps', ['-o', 'pid=', '--ppid', String(server.pid)])).stdout);
  // A request that is under way keeps the server draining for longer than its worker.
  const slow = connect(server.apiPort, '127.0.0.1');
  slow.write('GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET /healthz HTTP/1.1\r\n');
  await once(slow, 'data');
  server.signal('SIGINT');
  process.kill(worker, 'SIGINT');
  await eventually(() => expect(() => process.kill(worker, 0)).toThrow());
  slow.destroy();
  expect(await server.exited).toMatchObject({ code: 0 });
  expect(server.output()).not.toContain('"level":"error"');
});

onDeployment('embedded', 'a second server', (deployment) => {
  test('on the same data folder is refused in one line', () =>
    expectRefusal({ SHORTWIRE_DATA_DIR: deployment.process('read').dataDir }, /already using the data folder/));

  test.each([
    ['SHORTWIRE_API_PORT', 'apiPort'],
    ['SHORTWIRE_REDIRECT_PORT', 'redirectPort'],
  ])('on the same %s is refused in one line', (name, port) =>
    expectRefusal({ [name]: deployment.process('read')[port] }, new RegExp(`already in use.*${name}`)),
  );
});

describe('a bad setting is one line that names it', () => {
  const cluster = {
    SHORTWIRE_KAFKA_BROKERS: '127.0.0.1:1',
    SHORTWIRE_MONGO_URL: 'mongodb://127.0.0.1:1',
    SHORTWIRE_REDIS_URL: 'redis://127.0.0.1:1',
  };
  const file = join(tempDir(), 'file');
  writeFileSync(file, 'some text');

  test.each([
    [{ SHORTWIRE_API_PORT: '80a' }, /SHORTWIRE_API_PORT must be a whole number.*"80a"/],
    [{ SHORTWIRE_API_PORT: 18_555, SHORTWIRE_REDIRECT_PORT: 18_555 }, /must differ/],
    [{ SHORTWIRE_WORKERS: 0 }, /SHORTWIRE_WORKERS must be/],
    [{ SHORTWIRE_BASE_URL: 'example.com' }, /SHORTWIRE_BASE_URL.*https:\/\//],
    [{ SHORTWIRE_TRUSTED_PROXIES: '10.0.0.0/33' }, /SHORTWIRE_TRUSTED_PROXIES.*CIDR/],
    [{ SHORTWIRE_DATA_DIR: file }, /SHORTWIRE_DATA_DIR/],
    [{ SHORTWIRE_COUNTRY_DATABASE: file }, /SHORTWIRE_COUNTRY_DATABASE/],
    [{ SHORTWIRE_ADMIN_KEY_FILE: `${file}-not` }, /SHORTWIRE_ADMIN_KEY_FILE/],
    [{ SHORTWIRE_REDIS_URL: cluster.SHORTWIRE_REDIS_URL }, /SHORTWIRE_KAFKA_BROKERS and SHORTWIRE_MONGO_URL/],
    [cluster, /SHORTWIRE_ADMIN_KEY/],
    [
      { ...cluster, SHORTWIRE_ADMIN_KEY: 'k', SHORTWIRE_MONGO_URL: 'mongodb://a:b@c@127.0.0.1:1' },
      /SHORTWIRE_MONGO_URL/,
    ],
    [{ ...cluster, SHORTWIRE_ADMIN_KEY: 'k', SHORTWIRE_REDIS_URL: 'redis://127.0.0.1:port' }, /SHORTWIRE_REDIS_URL/],
  ])('%j', (settings, message) => expectRefusal(settings, message));

  test('as a flag, which beats the environment', () =>
    expectRefusal({ SHORTWIRE_WORKERS: 1 }, /--workers must be/, ['--workers', 'many']));

  test('without showing a secret', async () => {
    expect(await expectRefusal({ SHORTWIRE_MONGO_URL: 'mongo://me:hush@db' }, /mongodb:\/\//)).not.toContain('hush');
  });
});
