import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { binary } from '../support/index.ts';

/** An owner of their own at the command line. */
export async function user(deployment, owner, role = 'writer') {
  const { key } = (await deployment.api('POST', '/v1/keys', { name: owner, owner, role })).body;
  const run = (args, input = undefined) => deployment.cli(args, { input, settings: { SHORTWIRE_KEY: key } });
  const api = async (method, path, body = undefined) => (await deployment.api(method, path, body, { key })).body;

  /** A command that is left running. */
  function start(args) {
    const child = spawn(process.execPath, [
      binary,
      ...args,
      '--server',
      deployment.process('write').apiUrl,
      '--key',
      key,
    ]);
    const running = { child, stdout: '', stderr: '', closed: once(child, 'close') };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (running[name] += text));
    return running;
  }

  async function json(args, input = undefined) {
    const { status, stdout, stderr } = await run([...args, '--json'], input);
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  return { run, api, start, json, links: async () => (await api('GET', '/v1/links?limit=1000&withClicks=true')).links };
}
