import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { send } from './deployment/send.ts';
import { ManagedProcess } from './managed-process.ts';
import { freePort, loopback } from './ports.ts';
import { findOrFetch } from './servers/programs.ts';

const shipped = (name: string) => readFileSync(new URL(`../nginx/${name}`, import.meta.url), 'utf8');

/** nginx with the configuration that Compose gives it, but for the addresses: `nodes` has each name's local port. */
export async function startBalancer(dir: string, nodes: Record<string, number>) {
  const [redirectPort, apiPort] = [await freePort(), await freePort()];
  const sites = shipped('sites.conf')
    .replace(/^resolver .*/m, '')
    .replace(/server ([\w-]+):\d+ resolve/g, (_, name) => `server ${loopback}:${nodes[name]}`)
    .replace(/listen (\d+)/g, (_, port) => `listen ${loopback}:${port === '8080' ? redirectPort : apiPort}`);
  // Where a packaged nginx keeps these, only root may write.
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};\n`);
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'sites.conf'), spools.join('') + sites);
  writeFileSync(join(dir, 'nginx.conf'), shipped('nginx.conf'));
  const server = new ManagedProcess({
    name: 'nginx',
    command: await findOrFetch('nginx', 'nginx'),
    args: ['-p', dir, '-c', join(dir, 'nginx.conf'), '-e', 'stderr', '-g', 'daemon off; master_process off; pid pid;'],
    logFile: join(dir, 'nginx.log'),
    ready: () => send(apiPort, '/healthz'),
  });
  await server.start();
  return { server, redirectPort, apiPort };
}
