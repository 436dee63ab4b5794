import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { clusterServers, describeCluster, eventually, freePort, startDeployment, tempDir } from '../support/index.ts';

const clicksOf = async (deployment) => (await deployment.api('GET', '/v1/links/late/stats')).body.clicks;
const shorten = (deployment) => deployment.api('POST', '/v1/links', { url: 'https://example.com/', alias: 'late' });

describeCluster('a node', () => {
  test('that starts before MongoDB serves once that is there', async () => {
    const port = await freePort();
    const settings = { SHORTWIRE_MONGO_URL: `mongodb://127.0.0.1:${port}/?directConnection=true` };
    const deployment = await startDeployment('cluster', { processes: [], settings });
    await deployment.start(undefined, { wait: false });
    await eventually(async () => expect((await shorten(deployment)).status).toBe(503));
    expect((await deployment.visit('/late')).status).toBe(503);

    const mongo = new URL(clusterServers.mongoUrl.replace(/,[^/]*/, ''));
    const gate = createServer((near) => {
      const far = connect(Number(mongo.port), mongo.hostname);
      for (const socket of [near, far]) socket.on('error', () => {});
      near.pipe(far).pipe(near);
    });
    await once(gate.listen(port, '127.0.0.1'), 'listening');
    try {
      await eventually(async () => expect([201, 409]).toContain((await shorten(deployment)).status));
      await eventually(async () => expect((await deployment.visit('/late')).status).toBe(302));
      await eventually(async () => expect(await clicksOf(deployment)).toBe(1));
    } finally {
      await deployment.destroy();
      gate.close();
    }
  });

  test('whose clock is hours ahead has its clicks counted', async () => {
    const shift = join(tempDir(), 'clock');
    writeFileSync(shift, String(5 * 3_600_000));
    const preload = fileURLToPath(new URL('../../faults/src/stage/shift-clock.cjs', import.meta.url));
    const settings = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, CLOCK_SHIFT_FILE: shift };
    const deployment = await startDeployment('cluster', { settings });
    await shorten(deployment);
    await deployment.visit('/late');
    await eventually(async () => expect(await clicksOf(deployment)).toBe(1));
  });
});
