import { createReadStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { freePort, killAll, loopback, ManagedProcess, requireProgram, send, startRedis } from '@shortwire/infra';
import { Redis } from 'ioredis';
import { type Bench, cores } from '../bench.ts';
import { destination, type ShortLink } from '../traffic.ts';
import type { Subject } from './subject.ts';

const madeUpLinks = (length: number): ShortLink[] =>
  Array.from({ length }, (_, index) => ({ code: index.toString(36).padStart(7, '0'), url: destination(index) }));

async function startPeer(bench: Bench, name: string, port: number, command: string, args: string[]) {
  const peer = new ManagedProcess({
    name,
    command,
    args,
    cpu: cores.measured,
    env: { ...process.env, NODE_ENV: 'production' },
    logFile: join(bench.tempDir(), 'output'),
    ready: () => send(port, '/'),
  });
  bench.defer(() => peer.kill());
  await peer.start();
}

/** Runs a program of peers/, which takes its port and where its links are. */
async function startNodePeer(bench: Bench, name: string, source: string): Promise<number> {
  const port = await freePort();
  const program = fileURLToPath(new URL(`../peers/${name}.ts`, import.meta.url));
  await startPeer(bench, name, port, process.execPath, ['--import', 'tsx', program, String(port), source]);
  return port;
}

/** The ceiling: a static map, and a line in the access log for each click. */
export const nginx: Subject = async (bench, linkCount) => {
  const [dir, port, links] = [bench.tempDir(), await freePort(), madeUpLinks(linkCount)];
  const config = `
    daemon off; master_process off; pid nginx.pid;
    events { worker_connections 4096; }
    http {
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`).join(' ')}
      access_log access.log;
      keepalive_requests 1000000000;
      map_hash_max_size ${linkCount * 16}; map_hash_bucket_size 256;
      map $uri $target { ${links.map(({ code, url }) => `/${code} "${url}";`).join('\n')} }
      server {
        listen ${loopback}:${port};
        location = / { access_log off; return 404; }
        location / { if ($target) { return 302 $target; } return 404; }
      }
    }`;
  writeFileSync(join(dir, 'nginx.conf'), config);
  const command = requireProgram('nginx', 'as a peer; `--subjects` can leave it out');
  await startPeer(bench, 'nginx', port, command, ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr']);
  async function clicks() {
    let lines = 0;
    for await (const _ of createInterface(createReadStream(join(dir, 'access.log')))) lines++;
    return lines;
  }
  return { port, links, clicks };
};

export const bareNode: Subject = async (bench, linkCount) => {
  const [file, links] = [join(bench.tempDir(), 'links.json'), madeUpLinks(linkCount)];
  writeFileSync(file, JSON.stringify(links.map(({ code, url }) => [`/${code}`, url])));
  return { port: await startNodePeer(bench, 'node-http', file), links };
};

/** A peer that shares its core with its Redis, which saves nothing to disk. */
export const withRedis =
  (name: 'express' | 'fastify'): Subject =>
  async (bench, linkCount) => {
    const { url, processes } = await startRedis({ dir: bench.tempDir(), cpu: cores.measured, args: ['--save', ''] });
    bench.defer(() => killAll(processes));
    const [redis, links] = [new Redis(url), madeUpLinks(linkCount)];
    bench.defer(() => redis.quit());
    await Promise.all(links.map((link) => redis.set(`link:${link.code}`, link.url)));
    return { port: await startNodePeer(bench, name, url), links, clicks: () => redis.xlen('clicks') };
  };
