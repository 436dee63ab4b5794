import { once } from 'node:events';
import { get as request } from 'node:http';
import { createInterface } from 'node:readline';
import { eventually } from '../../support/index.ts';
import { clickSource, times } from '../clicking.ts';

export function live(deployment, { newOwner, newLink, publish, get }) {
  async function open(key, query = '') {
    const url = `${deployment.process('query').apiUrl}/v1/clicks/stream${query}`;
    const [response] = await once(request(url, { headers: { authorization: `Bearer ${key}` } }), 'response');
    expect(response.headers['content-type']).toBe('text/event-stream');
    return { response, closed: new Promise((resolve) => response.on('error', () => {}).once('close', resolve)) };
  }

  async function listen(key, query?) {
    const { response, closed } = await open(key, query);
    const events = [];
    createInterface(response)
      .on('line', (line) => line.startsWith('data: ') && events.push(JSON.parse(line.slice(6))))
      .on('error', () => {});
    const has = (...links) =>
      eventually(() =>
        expect(events.map(({ data }) => data.code).sort()).toEqual(links.map(({ code }) => code).sort()),
      );
    return { events, has, closed, close: () => response.destroy() };
  }

  test("a stream shows only the caller's clicks, and ends when its key is revoked", async () => {
    const [ann, bob] = [await newOwner(), await newOwner()];
    const [one, two, foreign] = [await newLink(ann.key), await newLink(ann.key), await newLink(bob.key)];
    const streams = [listen(ann.key), listen(ann.key, `?code=${two.code}`), listen(deployment.adminKey)];
    const [own, single, all] = await Promise.all(streams);
    for (const { code } of [foreign, one, two]) await deployment.visit(`/${code}`);
    await all.has(foreign, one, two);
    await Promise.all([own.has(one, two), single.has(two)]);
    expect(single.events[0]).toMatchObject({ type: 'UrlClicked', data: { linkId: two.id, url: two.url } });
    expect((await get(`/v1/clicks/stream?code=${foreign.code}`, ann.key)).status).toBe(404);
    await deployment.api('DELETE', `/v1/keys/${ann.id}`);
    await Promise.all([own.closed, single.closed]);
    all.close();
  });

  test('a listener that reads nothing is cut off, and delays nobody', async () => {
    const { key } = await newOwner();
    const link = await newLink(key, { url: `https://example.com/${'long'.repeat(2000)}` });
    const [stalled, reading] = await Promise.all([open(key), listen(key)]);
    const next = clickSource();
    for (let sent = 400; sent <= 2800; sent += 400) {
      await publish(times(400, () => next(link)));
      await eventually(() => reading.events.length === sent);
    }
    stalled.response.resume();
    await stalled.closed;
    reading.close();
  });

  test('a stream does not keep the server from stopping', async () => {
    const stream = await listen(deployment.adminKey);
    expect(await deployment.process('query').stop()).toMatchObject({ code: 0 });
    await stream.closed;
  });
}
