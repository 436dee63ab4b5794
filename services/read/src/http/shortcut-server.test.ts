import { once } from 'node:events';
import { createServer, ServerResponse } from 'node:http';
import { connect, Server as NetServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { ShortcutServer } from './shortcut-server.ts';

const READ = ['host', 'user-agent', 'referer', 'x-forwarded-for', 'accept', 'accept-language'];

let shortcuts = 0;

/** Says what it was asked: at once, or after the milliseconds that the path names. A second `end` must do nothing. */
function echo({ method, url, headers }, reply) {
  if (!(reply instanceof ServerResponse)) shortcuts++;
  const body = Buffer.from(JSON.stringify([method, url, ...READ.map((name) => headers[name])]));
  function answer() {
    reply.writeHead(302, ['Location', url, 'Content-Length', String(body.length)]);
    reply.end(body);
    reply.end();
  }
  const wait = Number(url.slice(1));
  if (wait) setTimeout(answer, wait);
  else answer();
}

const servers = [];
afterAll(() => Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve)))));

async function listening(server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

const shortcutServer = (handle = echo, idleTimeout = 60_000) => listening(new ShortcutServer({ idleTimeout }, handle));
const dial = (server) => connect({ port: server.address().port, host: '127.0.0.1', noDelay: true });
const get = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: a\r\n${more}\r\n`;
const LAST = get('/last', 'Connection: close\r\n');

async function converse(server, parts) {
  const socket = dial(server);
  const answers = text(socket);
  for (const { bytes, pause } of parts) {
    socket.write(bytes, 'latin1');
    if (pause) await sleep(pause);
  }
  socket.write(LAST);
  return (await answers).replace(/^Date: \w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT/gm, 'Date');
}

const header = fc
  .tuple(fc.mixedCase(fc.constantFrom(...READ, 'cookie')), fc.constantFrom('', 'a', 'b, c', 'caf\xe9', ' padded\t'))
  .map(([name, value]) => `${name}: ${value}\r\n`);

const request = fc
  .tuple(
    fc.constantFrom('GET', 'GET', 'GET', 'GET', 'HEAD', 'POST'),
    fc.constantFrom('/0', '/0', '/1', '/6', '/a?b=%20'),
    fc.array(header, { maxLength: 5 }),
    fc.oneof(
      { weight: 6, arbitrary: fc.constant('\r\n') },
      fc.constantFrom(
        'Content-Length: 2\r\n\r\nhi',
        'Transfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r\n\r\n',
        'Expect: miracles\r\n\r\n',
        `${'Many: headers\r\n'.repeat(40)}\r\n`,
      ),
    ),
  )
  .map(([method, path, headers, end]) => `${method} ${path} HTTP/1.1\r\n${headers.join('')}Host: a\r\n${end}`);

test("any run of requests, pipelined or not, gets the bytes that Node's own server sends", async () => {
  const [ours, nodes] = [await shortcutServer(), await listening(createServer({ keepAliveTimeout: 0 }, echo))];
  const part = fc.record({ bytes: request, pause: fc.constantFrom(0, 0, 3) });
  const property = fc.asyncProperty(fc.array(part, { minLength: 1, maxLength: 6 }), async (parts) => {
    const [answers, expected] = await Promise.all([converse(ours, parts), converse(nodes, parts)]);
    expect(answers).toBe(expected);
    expect(answers).toContain('Location: /last');
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
  expect(shortcuts).toBeGreaterThan(100);
});

test.each([
  'GET /0 HTTP/1.0\r\nHost: a\r\nConnection: keep-alive\r\n\r\n',
  'GET /0 HTTP/1.1\r\n\r\n',
  get('/0', 'Connection: close\r\n'),
  get('/0', 'Connection: upgrade\r\nUpgrade: h2c\r\n'),
  get('/0', 'Expect: 100-continue\r\n'),
])('%j is left to Node', async (bytes) => {
  const socket = dial(await shortcutServer());
  const before = shortcuts;
  socket.write(bytes);
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 /);
  socket.destroy();
  expect(shortcuts).toBe(before);
});

test('a connection takes the shortcut again once Node has answered a request of it', async () => {
  const socket = dial(await shortcutServer());
  const before = shortcuts;
  for (const bytes of [get('/0'), get('/0', 'Content-Length: 0\r\n'), get('/1'), get('/0')]) {
    socket.write(bytes);
    await once(socket, 'data');
  }
  socket.destroy();
  expect(shortcuts - before).toBe(3);
});

test('a header cannot be made to hold a line break, or be set twice', async () => {
  const refusals = [];
  const server = await shortcutServer((visit, reply) => {
    for (const location of ['/a\r\nSet-Cookie: a=b', '/\u010a', '/fine', '/again']) {
      try {
        reply.writeHead(302, ['Location', location, 'Content-Length', '0']);
      } catch {
        if (visit.url === '/0') refusals.push(location);
      }
    }
    reply.end();
  });
  expect(await converse(server, [{ bytes: get('/0') }])).toMatch(/^HTTP\/1.1 302 Found\r\nLocation: \/fine\r\n/);
  expect(refusals).toEqual(['/a\r\nSet-Cookie: a=b', '/\u010a', '/again']);
});

test('an idle connection is closed', async () => {
  const socket = dial(await shortcutServer(echo, 100));
  socket.write(get('/0'));
  expect(await text(socket)).toContain('302 Found');
});

test('a server that is closing answers a request pipelined behind one from before', async () => {
  const server = await shortcutServer((visit, reply) => {
    echo(visit, reply);
    server.prependListener('request', (_, response) => Object.assign(response, { shouldKeepAlive: false }));
  });
  const answers = await converse(server, [{ bytes: get('/50') }]);
  expect(answers.match(/Location: .*/g)).toEqual(['Location: /50', 'Location: /last']);
});

test('a server that is closing waits for an answer that is being worked on', async () => {
  const server = await shortcutServer((visit, reply) => {
    echo(visit, reply);
    server.emit('asked');
  });
  const socket = dial(server);
  socket.write(get('/100'));
  await once(server, 'asked');
  NetServer.prototype.close.call(server);
  const sweep = setInterval(() => server.closeIdleConnections(), 5);
  expect(await text(socket).finally(() => clearInterval(sweep))).toContain('302 Found');
});
