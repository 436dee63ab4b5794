import { ManagedProcess } from '../managed-process.ts';
import { loopback } from '../ports.ts';
import { binary, environment, type Settings } from './binary.ts';
import { send } from './send.ts';

export const allRoles = ['write', 'query', 'read', 'projector', 'analytics'] as const;
export type Role = (typeof allRoles)[number];

interface Serve {
  roles: readonly Role[];
  settings: Settings;
  logFile: string;
  cpu?: number;
  program?: string;
}

/** One `shortwire serve`. It is ready when `/readyz` says so, and keeps its ports and folder through restarts. */
export class ShortwireProcess extends ManagedProcess {
  readonly roles: readonly Role[];
  readonly settings: Settings;
  readonly dataDir: string;
  readonly apiPort: number;
  readonly redirectPort: number;
  readonly apiUrl: string;
  readonly redirectUrl: string;

  constructor({ roles, settings, logFile, cpu, program = binary }: Serve) {
    const apiPort = Number(settings.SHORTWIRE_API_PORT);
    super({
      name: `shortwire serve ${roles.join(' ')}`,
      command: process.execPath,
      args: [program, 'serve', ...roles],
      env: environment(settings),
      logFile,
      cpu,
      ready: async () => (await send(apiPort, '/readyz')).status === 200,
    });
    this.roles = roles;
    this.settings = settings;
    this.dataDir = String(settings.SHORTWIRE_DATA_DIR);
    this.apiPort = apiPort;
    this.redirectPort = Number(settings.SHORTWIRE_REDIRECT_PORT);
    this.apiUrl = `http://${loopback}:${apiPort}`;
    this.redirectUrl = `http://${loopback}:${this.redirectPort}`;
  }

  /** The sum of a Prometheus metric over its labels. Throws if `/metrics` does not have it. */
  async metric(name: string): Promise<number> {
    const { text } = await send(this.apiPort, '/metrics');
    const samples = [...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, 'gm'))];
    if (samples.length === 0) throw new Error(`${this.launch.name} has no metric ${name}`);
    return samples.reduce((sum, [, value]) => sum + Number(value), 0);
  }
}
