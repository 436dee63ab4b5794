import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killAll } from '../managed-process.ts';
import { clusterSettings, startCluster, testServers } from '../servers/cluster.ts';
import { dropNamespaces, randomNamespace } from '../servers/namespaces.ts';

/** Gives the run its servers, and returns what clears up after it. */
async function provideServers(run: string, dir: string) {
  const given = testServers();
  if (given) return () => dropNamespaces(given, run);
  try {
    const { servers, processes } = await startCluster({ dir });
    Object.assign(process.env, clusterSettings(servers, 'SHORTWIRE_TEST_'));
    return () => killAll(processes);
  } catch (error) {
    if (process.env.CI === 'true') throw error;
    process.env.SHORTWIRE_TEST_NO_CLUSTER = error.message;
  }
}

export default async function globalSetup() {
  // Every namespace of this run begins with its name, and every temporary folder lies in its folder.
  const run = randomNamespace('test');
  const dir = join(tmpdir(), run);
  process.env.SHORTWIRE_TEST_RUN = run;
  const releaseServers = await provideServers(run, join(dir, 'servers'));
  mkdirSync(dir, { recursive: true });
  globalThis.clearUpRun = async () => {
    await releaseServers?.();
    await rm(dir, { recursive: true, force: true, maxRetries: 5 });
  };
}
