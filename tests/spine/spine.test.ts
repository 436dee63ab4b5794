import { Socket } from 'node:net';
import { client } from '../api/client.ts';
import { inParallel } from '../support/crowd.ts';
import { eventually, onBothDeployments } from '../support/index.ts';
import { variedUrls } from './varied-urls.ts';

/** Pipelines requests on one connection, and counts the redirects that come back. */
async function follow(port, code, times) {
  const socket = new Socket().connect(port, '127.0.0.1').setEncoding('latin1');
  const request = `GET /${code} HTTP/1.1\r\nHost: localhost\r\n\r\n`;
  let text = '';
  let answered = 0;
  let redirects = 0;
  socket.write(request.repeat(10));
  for await (const chunk of socket) {
    const heads = (text + chunk).split('\r\n\r\n');
    text = heads.pop();
    answered += heads.length;
    redirects += heads.filter((head) => head.startsWith('HTTP/1.1 302')).length;
    if (answered === times) break;
    if (answered % 10 === 0 && heads.length > 0) socket.write(request.repeat(10));
  }
  return redirects;
}

onBothDeployments(
  'shortening, redirecting and counting',
  (deployment) => {
    const api = client(deployment);
    const clicksOf = async ({ code }) => (await api.get(`/v1/links/${code}/stats`)).body.clicks;

    test('10,000 varied URLs redirect to exactly their href: at once, and after kill -9', async () => {
      const urls = variedUrls(10_000);
      const hrefs = urls.map((url) => new URL(url).href);
      const destinationOf = async (code) => (await deployment.visit(`/${code}`)).headers.location;
      const codes = [];
      const atOnce = await inParallel(urls, async (url, index) => {
        codes[index] = (await api.create({ url })).code;
        return destinationOf(codes[index]);
      });
      expect(atOnce).toEqual(hrefs);
      expect(new Set(codes).size).toBe(urls.length);
      expect(codes.filter((code) => !/^[0-9a-zA-Z]{7}$/.test(code))).toEqual([]);

      await deployment.process('read').restart('SIGKILL');
      expect(await inParallel(codes, destinationOf)).toEqual(hrefs);
      await eventually(async () => expect((await api.get('/v1/stats')).body.clicks).toBe(20_000), {
        timeoutMs: 60_000,
      });
    }, 240_000);

    test('100,000 redirects count as exactly 100,000', async () => {
      const link = await api.create();
      const { redirectPort } = deployment.process('read');
      const redirects = await Promise.all(Array.from({ length: 20 }, () => follow(redirectPort, link.code, 5000)));
      expect(redirects).toEqual(Array(20).fill(5000));
      await eventually(async () => expect(await clicksOf(link)).toBe(100_000), { timeoutMs: 60_000 });
    }, 180_000);

    test('SIGTERM ships the last clicks, and ends with status 0', async () => {
      const link = await api.create();
      const server = deployment.process('read');
      await follow(server.redirectPort, link.code, 100);
      expect(await server.stop()).toEqual({ code: 0, signal: null });
      await deployment.start(['query', 'analytics']);
      await eventually(async () => expect(await clicksOf(link)).toBe(100));
    });
  },
  { settings: { SHORTWIRE_WORKERS: 2 } },
);
