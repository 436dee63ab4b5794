import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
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
