import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary, type Deployment, ManagedProcess } from '@shortwire/infra';
import type { Bench } from '../bench.ts';
import type { Visits } from '../scale/visits.ts';
import type { ShortLink } from '../traffic.ts';
import { millisecondsOf, type Step, timeSteps } from './step.ts';

const HOUR_MS = 3_600_000;

async function output(deployment: Deployment, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await deployment.cli(args, { timeoutMs: HOUR_MS });
  if (status !== 0) throw new Error(`shortwire ${args.join(' ')} ended with ${status}: ${stderr.slice(-500)}`);
  return stdout;
}

/** A command, and what it must print. `NAME` stands for the turn's name. */
const command =
  (line: string, expected = ''): Step<Deployment> =>
  async (deployment, name) =>
    (await output(deployment, ...line.replaceAll('NAME', name).split(' '))).includes(expected.replace('NAME', name));

const clientArgs = (deployment: Deployment, ...args: string[]) => [
  ...[binary, ...args],
  ...['--server', deployment.process('write').apiUrl, '--key', deployment.adminKey],
];

const time = (deployment: Deployment, steps: Record<string, Step<Deployment>>, turns: number) =>
  timeSteps(steps, async (run) => [await millisecondsOf(() => run(deployment))], turns);

/** The milliseconds of each command that must not grow with the number of links, Node's start included. */
export function timeCommands(deployment: Deployment, visits: Visits, old: ShortLink) {
  let keyId = '';
  const hosts = (list: string) => ({
    [`${list} add`]: command(`${list} add NAME.example`),
    [`${list} list`]: command(`${list} list`, 'NAME.example'),
    [`${list} remove`]: command(`${list} remove NAME.example`),
  });
  const steps: Record<string, Step<Deployment>> = {
    shorten: command('shorten https://example.com/NAME --alias NAME', '/NAME'),
    get: command(`get ${old.code}`, old.url),
    list: command('list --limit 50', 'NAME'),
    'list, searching': command('list NAME', 'NAME'),
    edit: command('edit NAME --title Edited --json', 'Edited'),
    delete: command('delete NAME'),
    stats: command('stats --json', 'topLinks'),
    'stats of a link': command(`stats ${old.code} --json`, 'series'),
    async 'tail, to the first click'(_, name) {
      const tail = new ManagedProcess({
        name: 'shortwire tail',
        command: process.execPath,
        args: clientArgs(deployment, 'tail', '--json'),
        logFile: join(deployment.dir, `${name}.log`),
        ready: async (printed) => printed.includes(old.url) || !(await visits.follow(old.code)),
      });
      await tail.start();
      await tail.kill();
      return true;
    },
    async 'import of 100 links'(_, name) {
      const rows = Array.from({ length: 100 }, (_, n) => `https://example.com/${name}/imported,${name}-${n}`);
      writeFileSync(join(deployment.dir, `${name}.csv`), ['url,alias', ...rows].join('\n'));
      await output(deployment, 'import', `${name}.csv`);
      return (await deployment.api('GET', `/v1/links/${name}-99`)).status === 200;
    },
    async 'keys create'(_, name) {
      keyId = JSON.parse(await output(deployment, 'keys', 'create', name, '--json')).id;
      return keyId !== undefined;
    },
    'keys list': command('keys list', 'NAME'),
    'keys revoke': (_, name) => command(`keys revoke ${keyId}`)(deployment, name),
    ...hosts('domains'),
    ...hosts('denied-hosts'),
  };
  return time(deployment, steps, 3);
}

/** The milliseconds of each command that reads or writes every link. */
export async function timeBulkCommands(bench: Bench, deployment: Deployment, links: number) {
  const empty = await bench.deployment(deployment.kind);
  const backup = join(deployment.dir, 'backup');
  const steps: Record<string, Step<Deployment>> = {
    async export() {
      // Its output is too long for a string.
      const child = spawn(process.execPath, clientArgs(deployment, 'export'), { stdio: ['ignore', 'pipe', 'inherit'] });
      let lines = 0;
      child.stdout.on('data', (chunk: Buffer) => {
        for (let at = chunk.indexOf('\n'); at >= 0; at = chunk.indexOf('\n', at + 1)) lines++;
      });
      const [status] = await once(child, 'close');
      return status === 0 && lines > links;
    },
    backup: command(`backup ${backup}`),
    verify: command('verify'),
    rebuild: command('rebuild'),
    restore: (_, name) => command(`restore ${backup}`)(empty, name),
  };
  return time(deployment, steps, 1);
}
