import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { endpoints } from '@shortwire/core';
import { createApiServer } from './index.ts';

const KEY = 'the-admin-key';
const authorization = `Bearer ${KEY}`;
const log = { debug() {}, warn() {}, error() {} };
let server;

async function serving(endpoint, handle) {
  server = createApiServer({ routes: [{ endpoint, handle }], adminKey: KEY, log });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

afterEach(() => {
  server.close();
  server.closeAllConnections();
});

test('what still arrives of a refused body takes no room from later ones', async () => {
  const address = await serving(endpoints.createLink, () => ({ status: 204 }));
  const socket = connect(address);
  const head = `POST /v1/links HTTP/1.1\r\nHost: a\r\nAuthorization: ${authorization}\r\nTransfer-Encoding: chunked\r\n`;
  socket.write(`${head}Content-Type: application/json\r\nContent-Encoding: gzip\r\n\r\n1\r\na\r\n`);
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 415/);
  const rest = 2 ** 26 - 1;
  socket.end(`${rest.toString(16)}\r\n${'a'.repeat(rest)}\r\n0\r\n\r\n`);
  await once(socket.resume(), 'close');

  const headers = { authorization, 'content-type': 'text/plain' };
  const post = request({ ...address, method: 'POST', path: '/v1/links', headers }).end('https://example.com/');
  expect((await once(post, 'response'))[0].statusCode).toBe(204);
});

test('a stream that waits behind another on its connection is stopped when the caller leaves', async () => {
  let streams = 0;
  function stream() {
    streams++;
    return () => streams--;
  }
  const socket = connect(await serving(endpoints.streamClicks, () => ({ stream })));
  socket.write(`GET /v1/clicks/stream HTTP/1.1\r\nHost: a\r\nAuthorization: ${authorization}\r\n\r\n`.repeat(3));
  while (streams < 3) await sleep(10);
  socket.destroy();
  for (let tries = 0; streams > 0 && tries < 100; tries++) await sleep(20);
  expect(streams).toBe(0);
});
