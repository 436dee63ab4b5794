import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describeCluster, eventually, onBothDeployments, startDeployment, tempDir } from '../support/index.ts';
import { damage } from './damage.ts';
import { populate, portrait, whileWriting } from './history.ts';

const oneLine = (pattern) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^shortwire: .*${pattern}.*\n$`)),
});

onBothDeployments('operating', (source) => {
  const file = join(tempDir(), 'links backup.gz');
  let history, before;

  beforeAll(async () => {
    history = await populate(source);
    before = await portrait(source, history);
  });

  test('verify and rebuild change nothing and find nothing, while links are made and followed', async () => {
    const { results, made } = await whileWriting(source, async () => [
      await source.cli(['verify']),
      await source.cli(['rebuild']),
    ]);
    for (const result of results)
      expect(result).toMatchObject({ status: 0, stdout: expect.not.stringContaining('difference') });
    expect(await portrait(source, history)).toEqual(before);
    await eventually(async () =>
      expect((await source.api('GET', '/v1/stats')).body.clicks).toBe(history.clicks + made.length),
    );
  });

  test('verify names a damaged link, and rebuild puts it right on the running nodes', async () => {
    const goesTo = async () => (await source.visit('/plain', { method: 'HEAD' })).headers.location;
    await damage.catalogue(source, '/plain');
    expect(await source.cli(['verify'])).toMatchObject({
      ...oneLine('1 difference'),
      stdout: expect.stringContaining('catalogue: /plain is not as version 1 left it'),
    });
    expect(await source.cli(['rebuild'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 difference mended'),
    });
    await eventually(async () => expect(await goesTo()).toBe('https://example.com/plain'));
    expect(await portrait(source, history)).toEqual(before);
  });

  if (source.kind === 'cluster') {
    test('verify names what is wrong in Redis, and rebuild drops it', async () => {
      const redis = await damage.redis(source, '/plain');
      const { status, stdout } = await source.cli(['verify']);
      expect(status).toBe(1);
      expect(stdout).toContain('Redis: /plain is not as version 1 left it');
      expect(stdout).toContain('Redis: /stray has no events');
      await source.cli(['rebuild']);
      expect(await redis.read()).toEqual([expect.stringContaining('example.com/plain'), null]);
    });
  }

  describe('a backup taken while serving', () => {
    let madeBefore;
    beforeAll(async () => {
      const { results, made } = await whileWriting(source, () => source.cli(['backup', file]));
      expect(results).toMatchObject({ status: 0 });
      madeBefore = made[0];
    });

    async function restoresInto(kind) {
      const target = await startDeployment(kind, { processes: [] });
      expect(await target.cli(['restore', file])).toMatchObject({ status: 0, stderr: '' });
      await target.start();
      expect(await portrait(target, history)).toEqual(before);
      expect((await target.visit(`/${madeBefore.code}`)).headers.location).toBe(madeBefore.url);
      await history.goesOn(target);
      expect(await target.cli(['verify'])).toMatchObject({ status: 0 });
      await target.destroy();
    }
    test('is all there in a new embedded server', () => restoresInto('embedded'));
    describeCluster('', () => test('is all there in a new cluster', () => restoresInto('cluster')));

    test('is private, and overwrites no data', async () => {
      expect(statSync(file).mode & 0o077).toBe(0);
      await source.process('write').stop();
      expect(await source.cli(['restore', file])).toMatchObject(oneLine('overwrites nothing'));
    });

    test('is not restored under a running server, and is once that has stopped', async () => {
      const target = await startDeployment(source.kind, { processes: [['write']] });
      expect(await target.cli(['restore', file])).toMatchObject(oneLine('Stop'));
      await target.process('write').stop();
      expect(await target.cli(['restore', file])).toMatchObject({ status: 0 });
      await target.destroy();
    });

    test('is refused with the wrong settings', async () => {
      const settings = { SHORTWIRE_DATA_DIR: join(tempDir(), 'typo'), SHORTWIRE_NAMESPACE: `${source.namespace}typo` };
      expect(await source.cli(['backup', file], { settings })).toMatchObject(oneLine('No server has used'));
    });

    if (source.kind !== 'embedded') return;

    test.each([
      ['cut short', (bytes) => bytes.subarray(0, -30), 'damaged or cut short'],
      [
        'short of a line',
        (bytes) =>
          gzipSync(
            gunzipSync(bytes)
              .toString()
              .replace(/\n\["event".*/, ''),
          ),
        'lines are missing',
      ],
      ['unpacked', gunzipSync, 'not a Shortwire backup'],
      ['another archive', () => gzipSync('url,code\n'), 'not a Shortwire backup'],
      [
        'from a later version',
        (bytes) => gzipSync(gunzipSync(bytes).toString().replace('"format":1', '"format":2')),
        'format 2',
      ],
    ])('restores nothing if it is %s', async (_, spoil, message) => {
      const [spoilt, dataDir] = [join(tempDir(), 'spoilt'), join(tempDir(), 'data')];
      writeFileSync(spoilt, spoil(readFileSync(file)));
      expect(await source.cli(['restore', spoilt, '--data-dir', dataDir])).toMatchObject(oneLine(message));
      expect(existsSync(dataDir)).toBe(false);
    });

    test('replaces an earlier backup, and no other file', async () => {
      const dir = tempDir();
      writeFileSync(join(dir, 'notes'), 'mine');
      expect(await source.cli(['backup', join(dir, 'notes')])).toMatchObject(oneLine('is not a Shortwire backup'));
      expect(await source.cli(['backup', join(dir, 'no', 'folder')])).toMatchObject(oneLine('Cannot write'));
      expect(readdirSync(dir)).toEqual(['notes']);
      expect(await source.cli(['backup', file])).toMatchObject({ status: 0 });
    });

    test('brings a generated admin key along', async () => {
      const dataDir = join(tempDir(), 'data');
      writeFileSync(join(source.settings.SHORTWIRE_DATA_DIR, 'admin.key'), 'sw_generated\n');
      await source.cli(['backup', file], { settings: { SHORTWIRE_ADMIN_KEY: '' } });
      await source.cli(['restore', file, '--data-dir', dataDir]);
      expect(readFileSync(join(dataDir, 'admin.key'), 'utf8')).toBe('sw_generated\n');
    });
  });
});
