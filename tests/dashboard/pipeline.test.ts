import { eachRoleAlone, eventually, onDeployment } from '../support/index.ts';

const pipeline = async (deployment) => (await deployment.api('GET', '/v1/pipeline')).body;
const figures = async (deployment, figure) =>
  Object.fromEntries((await pipeline(deployment)).stages.map((stage) => [stage.name, stage[figure]]));
const all = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

async function createAndFollow(deployment) {
  const { body } = await deployment.api('POST', '/v1/links', { url: 'https://example.com/', reuse: false });
  await deployment.visit(`/${body.code}`);
}

const STAGES = {
  embedded: ['write', 'read', 'shipper', 'analytics'],
  cluster: ['write', 'relay', 'projector', 'read', 'shipper', 'analytics'],
};

const suite = (deployment) => {
  const names = STAGES[deployment.kind];

  test('has a rate at every stage while work passes, and none once it has passed', async () => {
    await eventually(async () => {
      await createAndFollow(deployment);
      const rates = await figures(deployment, 'rate');
      expect(names.filter((name) => rates[name] > 0)).toEqual(names);
    });
    await eventually(async () => expect(await figures(deployment, 'rate')).toEqual(all(names, 0)));
    expect(await figures(deployment, 'processes')).toEqual(all(names, 1));
    expect(await figures(deployment, 'lag')).toEqual({ ...all(names, 0), write: null, read: null });
    expect((await pipeline(deployment)).deployment).toBe(deployment.kind);
  });

  test('is for admins', async () => {
    const { key } = (await deployment.api('POST', '/v1/keys', { name: 'site', role: 'writer' })).body;
    expect((await deployment.api('GET', '/v1/pipeline', undefined, { key })).status).toBe(403);
  });

  if (deployment.kind === 'embedded') return;
  test('misses a role that has stopped', async () => {
    await deployment.process('projector').stop();
    await eventually(async () =>
      expect(await figures(deployment, 'processes')).toEqual({ ...all(names, 1), projector: 0 }),
    );
  });
};

onDeployment('embedded', 'the pipeline', suite);
onDeployment('cluster', 'the pipeline of separate processes', suite, { processes: eachRoleAlone });
