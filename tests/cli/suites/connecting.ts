import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePort } from '../../support/index.ts';

export function connecting(deployment) {
  const shorten = (settings) => deployment.cli(['shorten', 'https://example.com/connecting'], { settings });
  const oneLine = (advice) => ({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(`^shortwire: .*${advice}.*\n$`),
  });

  test('finds the server beside it', async () => {
    const port = deployment.kind === 'embedded' && { SHORTWIRE_API_PORT: undefined };
    expect(await shorten({ SHORTWIRE_URL: undefined, SHORTWIRE_KEY: undefined, ...port })).toMatchObject({ status: 0 });
  });

  test('sends the admin key to no other address', async () => {
    let connections = 0;
    const other = createServer((socket) => socket.destroy(void connections++)).listen(0, '127.0.0.1');
    await once(other, 'listening');
    const result = await shorten({
      SHORTWIRE_URL: `http://127.0.0.1:${other.address().port}`,
      SHORTWIRE_KEY: undefined,
    });
    other.close();
    expect([result, connections]).toEqual([oneLine('Set SHORTWIRE_KEY'), 0]);
  });

  test('says in one line what to do about a wrong key or address', async () => {
    const down = { SHORTWIRE_URL: `http://127.0.0.1:${await freePort()}` };
    const redirects = { SHORTWIRE_URL: deployment.process('read').redirectUrl };
    expect(await Promise.all([{ SHORTWIRE_KEY: 'wrong' }, down, redirects].map(shorten))).toEqual(
      ['Set SHORTWIRE_KEY', 'Start the server', "the API's address"].map(oneLine),
    );
  });
}
