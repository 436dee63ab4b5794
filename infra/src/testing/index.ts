import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { testServers } from '../servers/cluster.ts';
import { randomNamespace } from '../servers/namespaces.ts';
import { onPath } from '../servers/programs.ts';

export { eventually } from '../eventually.ts';

const run = process.env.SHORTWIRE_TEST_RUN ?? '';

/** `{kafkaBrokers, mongoUrl, redisUrl}`, three strings; undefined if the servers could not be had. */
export const clusterServers = testServers();

/** `describe`, for a suite that needs `clusterServers`. */
export const describeCluster = clusterServers ? describe : describe.skip;

/** The browser for the dashboard's tests; undefined if there is none, and they are skipped. */
export const chromiumPath = onPath('chromium');

/** A namespace that nobody else has. Its topics, database and keys are deleted when the run ends. */
export const freshNamespace = () => randomNamespace(run);

/** A new empty folder, deleted when the run ends. */
export const tempDir = () => mkdtempSync(join(tmpdir(), run, 'dir-'));
