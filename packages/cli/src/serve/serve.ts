import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Fatal } from '@shortwire/core';
import { createApiServer } from '@shortwire/http';
import { apiUrlFile, localUrl } from '../local-server.ts';
import { createLogger, logOptions } from '../logger.ts';
import { isCluster, openAdapters, withBaseUrl } from '../open-adapters.ts';
import type { Settings } from '../settings/read-settings.ts';
import { findAdminKey } from './admin-key.ts';
import { claimDataDir } from './claim-data-dir.ts';
import { boundConnections } from './connection-bounds.ts';
import { closeServer, freePort, isBehindProxy, listen } from './listening.ts';
import { describeProcess, metricsText } from './metrics.ts';
import { watchReadiness } from './readiness.ts';
import { reportPipeline } from './report-pipeline.ts';
import type { RoleName, StartRole } from './role.ts';
import { welcome } from './welcome.ts';

const ROLES: Record<RoleName, () => Promise<{ start: StartRole }>> = {
  read: () => import('./roles/read.ts'),
  write: () => import('./roles/write.ts'),
  query: () => import('./roles/query.ts'),
  projector: () => import('./roles/projector.ts'),
  analytics: () => import('./roles/analytics.ts'),
};

/** Runs some roles in this process until it is told to stop, and then drains them. */
export async function serve(names: RoleName[], given: Settings): Promise<never> {
  const log = createLogger(logOptions(given));
  const stopAsked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve)).then(() => {
    setTimeout(() => {
      log.error(`still not drained after ${given.drainSeconds} s; what is left is taken up at the next start`);
      process.exit(1);
    }, given.drainSeconds * 1000);
  });
  const servesApi = names.includes('write') || names.includes('query');
  const hasDashboard = names.includes('query');
  const servesRedirects = names.includes('read');
  if (servesRedirects && given.apiPort === given.redirectPort && given.apiPort !== 0) {
    throw new Fatal(`SHORTWIRE_API_PORT and SHORTWIRE_REDIRECT_PORT are both ${given.apiPort}. They must differ.`);
  }

  const releaseDataDir = claimDataDir(given, names);
  const settings = withBaseUrl({
    ...given,
    redirectPort: servesRedirects ? await freePort(given, 'redirectPort') : given.redirectPort,
    apiPort: await freePort(given, 'apiPort'),
  });
  const admin = servesApi ? findAdminKey(settings) : undefined;
  const adapters = await openAdapters(settings, log);
  const { registry } = adapters.store();
  const roles = await Promise.all(names.map(async (name) => (await ROLES[name]()).start({ settings, adapters, log })));
  const reporting = reportPipeline(names, adapters, log);
  const readiness = watchReadiness(roles, log);
  describeProcess(names);

  const api = createApiServer({
    routes: roles.flatMap((role) => role.routes ?? []),
    adminKey: admin?.key,
    registry,
    log,
    ready: readiness.ready,
    metrics: metricsText,
    rateLimit: settings.rateLimit,
    dashboardDir: hasDashboard ? fileURLToPath(new URL('dashboard', import.meta.url)) : undefined,
  });
  boundConnections(api, settings.maxConnections, 64 * 1024);
  await listen(api, settings, 'apiPort');
  const apiUrl = localUrl(settings.host, settings.apiPort);
  if (servesApi && !isCluster(settings)) writeFileSync(apiUrlFile(settings.dataDir), `${apiUrl}\n`);
  const redirectUrl = servesRedirects ? localUrl(settings.host, settings.redirectPort) : undefined;
  log.info({ roles: names, deployment: isCluster(settings) ? 'cluster' : 'embedded', apiUrl, redirectUrl }, 'started');
  if (names.includes('write'))
    process.stderr.write(welcome({ baseUrl: settings.baseUrl, apiUrl, hasDashboard, keyFile: admin?.file }));

  await stopAsked;
  log.info('stopping');
  readiness.stop();
  await Promise.all([closeServer(api, servesApi && isBehindProxy(settings)), reporting.stop()]);
  for (const role of roles) await role.stop();
  await adapters.close();
  releaseDataDir();
  log.info('stopped');
  process.exit(0);
}
