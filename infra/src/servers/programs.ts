import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import which from 'which';

export const run = promisify(execFile);

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'shortwire');
const kafkaPom = fileURLToPath(new URL('../../kafka/pom.xml', import.meta.url));

export const onPath = (program: string) => which.sync(program, { nothrow: true }) ?? undefined;

/** The path of `program`, or an error that says what it is wanted for. */
export function requireProgram(program: string, purpose: string): string {
  const path = onPath(program);
  if (!path) throw new Error(`\`${program}\` is not on PATH. It is needed ${purpose}.`);
  return path;
}

/** A folder in the user's cache, filled on first use. A fetch that was cut short is done again. */
async function cached(name: string, fetch: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(cache, name);
  const complete = join(folder, '.complete');
  if (!existsSync(complete)) {
    mkdirSync(cache, { recursive: true });
    await fetch(folder);
    writeFileSync(complete, '');
  }
  return folder;
}

/** `program` from PATH, or else from the conda-forge package `spec`. */
export async function findOrFetch(program: string, spec: string): Promise<string> {
  return onPath(program) ?? fetchProgram(program, spec);
}

export async function fetchProgram(program: string, spec: string): Promise<string> {
  const folder = await cached(spec.replace('=', '-'), (prefix) => {
    const micromamba = requireProgram('micromamba', `to fetch \`${program}\`, which is not on PATH either`);
    console.error(`Fetching ${spec} into ${prefix}`);
    return run(micromamba, ['create', '--yes', '--quiet', '--channel', 'conda-forge', '--prefix', prefix, spec]);
  });
  return join(folder, 'bin', program);
}

/** `program` from PATH, or else from the PyPI package `spec`, in a virtual environment of its own. */
export async function findOrInstallPython(program: string, spec: string): Promise<string> {
  const found = onPath(program);
  if (found) return found;
  const folder = await cached(spec.replace('==', '-'), async (venv) => {
    const python = requireProgram('python3', `to install \`${program}\`, which is not on PATH either`);
    console.error(`Installing ${spec} into ${venv}`);
    await run(python, ['-m', 'venv', venv]);
    await run(join(venv, 'bin', 'pip'), ['install', '--quiet', spec]);
  });
  return join(folder, 'bin', program);
}

/** The jars of the Kafka that is on PATH, or else of Apache's release on Maven Central. */
export async function kafkaClassPath(): Promise<string> {
  const script = onPath('kafka-server-start.sh');
  const installed = script && join(script, '../../libs');
  if (installed && existsSync(installed)) return join(installed, '*');
  const digest = createHash('sha256').update(readFileSync(kafkaPom)).digest('hex').slice(0, 8);
  const folder = await cached(`kafka-${digest}`, (target) => {
    const mvn = requireProgram('mvn', 'to fetch Kafka, whose `kafka-server-start.sh` is not on PATH either');
    console.error(`Fetching Kafka into ${target}`);
    const goal = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';
    return run(mvn, ['--batch-mode', '--quiet', '--file', kafkaPom, goal, `-DoutputDirectory=${target}`]);
  });
  return join(folder, '*');
}
