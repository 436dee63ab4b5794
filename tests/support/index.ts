// The black-box harness. `Deployment` (infra/src/deployment) has `api`, `visit`, `cli`, `start` and `process(role)`;
// each process has `kill`, `stop`, `start`, `restart`, `signal`, `output` and `metric`.
import { allRoles, Deployment, type Role, type Settings } from '@shortwire/infra';
import { clusterServers, describeCluster, freshNamespace, tempDir } from '@shortwire/infra/testing';

export { binary, freePort, runCli } from '@shortwire/infra';
export { chromiumPath, clusterServers, describeCluster, eventually, tempDir } from '@shortwire/infra/testing';

type Kind = Deployment['kind'];
type Suite = (deployment: Deployment) => void;

interface Layout {
  /** The roles of each process. Default: one process with them all. `[]` starts none. */
  processes?: readonly (readonly Role[])[];
  settings?: Settings;
}

/** For `processes`. */
export const eachRoleAlone = allRoles.map((role) => [role]);

function create(kind: Kind, { settings }: Layout) {
  return new Deployment({
    dir: tempDir(),
    namespace: freshNamespace(),
    servers: kind === 'cluster' ? clusterServers : undefined,
    settings: { SHORTWIRE_WORKERS: 1, SHORTWIRE_KAFKA_PARTITIONS: 2, ...settings },
  });
}

async function launch(deployment: Deployment, { processes = [allRoles] }: Layout) {
  await Promise.all(processes.map((roles) => deployment.start(roles)));
  return deployment;
}

const extras: Deployment[] = [];
afterAll(() => Promise.all(extras.map((deployment) => deployment.destroy())));

/** A deployment for one test. It is destroyed when the file's tests end, if not before. */
export function startDeployment(kind: Kind, layout: Layout = {}) {
  if (kind === 'cluster' && !clusterServers) throw new Error('A cluster deployment belongs in `describeCluster`');
  const deployment = create(kind, layout);
  extras.push(deployment);
  return launch(deployment, layout);
}

/** Declares a suite whose tests share one deployment, which is ready before the first and destroyed after the last. */
export function onDeployment(kind: Kind, name: string, suite: Suite, layout: Layout = {}) {
  (kind === 'cluster' ? describeCluster : describe)(`${name} (${kind})`, () => {
    const deployment = create(kind, layout);
    beforeAll(() => launch(deployment, layout), 120_000);
    suite(deployment);
    afterAll(() => deployment.destroy());
  });
}

export function onBothDeployments(name: string, suite: Suite, layout: Layout = {}) {
  onDeployment('embedded', name, suite, layout);
  onDeployment('cluster', name, suite, layout);
}
