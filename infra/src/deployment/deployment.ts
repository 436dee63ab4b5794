import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { killAll } from '../managed-process.ts';
import { freePort, loopback } from '../ports.ts';
import { type ClusterServers, clusterSettings } from '../servers/cluster.ts';
import { dropNamespaces } from '../servers/namespaces.ts';
import { type CliOptions, runCli, type Settings } from './binary.ts';
import { type Answer, type Outgoing, send } from './send.ts';
import { allRoles, type Role, ShortwireProcess } from './shortwire-process.ts';

interface DeploymentOptions {
  /** For its data and logs. `destroy` deletes it. */
  dir: string;
  namespace: string;
  /** Without them it is embedded. */
  servers?: ClusterServers;
  /** For every process. */
  settings?: Settings;
  /** Another build than this checkout's. */
  program?: string;
}

interface StartOptions {
  settings?: Settings;
  cpu?: number;
  /** `false`: do not wait for `/readyz`. */
  wait?: boolean;
}

interface Routed extends Outgoing {
  /** The process to ask, if not the first running one that has the role. */
  via?: ShortwireProcess;
}

/** An installation of the built `shortwire`, seen from outside: its processes, its two ports and its command line. */
export class Deployment {
  readonly kind: 'embedded' | 'cluster';
  readonly dir: string;
  readonly namespace: string;
  readonly servers: ClusterServers | undefined;
  readonly adminKey = randomBytes(24).toString('hex');
  readonly processes: ShortwireProcess[] = [];
  /** What all its processes and commands are given. */
  readonly settings: Settings;
  readonly #program: string | undefined;
  readonly #publicPort = freePort();
  #started = 0;
  #readers = 0;

  constructor({ dir, namespace, servers, settings, program }: DeploymentOptions) {
    this.#program = program;
    this.kind = servers ? 'cluster' : 'embedded';
    this.dir = dir;
    this.namespace = namespace;
    this.servers = servers;
    this.settings = {
      SHORTWIRE_DATA_DIR: join(dir, 'data'),
      SHORTWIRE_NAMESPACE: namespace,
      SHORTWIRE_ADMIN_KEY: this.adminKey,
      ...(servers && clusterSettings(servers)),
      ...settings,
    };
  }

  /** Starts one more process. Short URLs point to the first that has `read`. */
  async start(roles: readonly Role[] = allRoles, { settings, cpu, wait }: StartOptions = {}) {
    const number = this.#started++;
    const isPublic = roles.includes('read') && this.#readers++ === 0;
    const publicPort = await this.#publicPort;
    const ownFolder = this.servers && number > 0 ? { SHORTWIRE_DATA_DIR: join(this.dir, `data-${number}`) } : {};
    const started = new ShortwireProcess({
      roles,
      cpu,
      program: this.#program,
      logFile: join(this.dir, `process-${number}.log`),
      settings: {
        SHORTWIRE_API_PORT: await freePort(),
        SHORTWIRE_REDIRECT_PORT: isPublic ? publicPort : await freePort(),
        SHORTWIRE_BASE_URL: `http://${loopback}:${publicPort}`,
        ...this.settings,
        ...ownFolder,
        ...settings,
      },
    });
    this.processes.push(started);
    await started.start({ wait });
    return started;
  }

  /** The first running process that has the role, or else the first stopped one. */
  process(role: Role): ShortwireProcess {
    const candidates = this.processes.filter(({ roles }) => roles.includes(role));
    const found = candidates.find(({ pid }) => pid) ?? candidates[0];
    if (!found) throw new Error(`No process has the role ${role}`);
    return found;
  }

  /**
   * Calls the API by its full path (`/v1/links`): reads go to `query`, the rest to `write`. A string or bytes go as
   * they are, as `text/plain` unless `headers` say otherwise; any other body as JSON. `key: null` sends no key.
   */
  api<Body = unknown>(
    method: string,
    path: string,
    body?: unknown,
    { key = this.adminKey, headers, via }: Pick<Routed, 'headers' | 'via'> & { key?: string | null } = {},
  ): Promise<Answer<Body>> {
    const isRaw = typeof body === 'string' || ArrayBuffer.isView(body);
    const target = via ?? this.process(method === 'GET' || method === 'HEAD' ? 'query' : 'write');
    return send(target.apiPort, path, {
      method,
      body: isRaw ? (body as string | Uint8Array) : JSON.stringify(body),
      headers: {
        ...(key !== null && { authorization: `Bearer ${key}` }),
        ...(body !== undefined && { 'content-type': isRaw ? 'text/plain' : 'application/json' }),
        ...headers,
      },
    });
  }

  /** One request to the redirect port, such as `visit('/abc')`. Follows nothing. */
  visit(path: string, { via = this.process('read'), ...outgoing }: Routed = {}): Promise<Answer> {
    return send(via.redirectPort, path, outgoing);
  }

  /** Runs `shortwire` with the settings of the `write` process, and `SHORTWIRE_URL` and `SHORTWIRE_KEY` set for it. */
  cli(args: string[], options: CliOptions = {}) {
    const writer = this.processes.some(({ roles }) => roles.includes('write')) ? this.process('write') : undefined;
    const client = { SHORTWIRE_URL: writer?.apiUrl, SHORTWIRE_KEY: this.adminKey };
    const settings = { ...(writer ?? this).settings, ...client, ...options.settings };
    return runCli(args, { cwd: this.dir, program: this.#program, ...options, settings });
  }

  /** Kills its processes, and deletes its folder and all that it keeps on the servers. */
  async destroy(): Promise<void> {
    await killAll(this.processes);
    if (this.servers) await dropNamespaces(this.servers, this.namespace);
    await rm(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}
