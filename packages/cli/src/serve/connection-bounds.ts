import type { RequestListener, Server } from 'node:http';
import type { Socket } from 'node:net';

/** For all requests that wait behind another on their connection. One turn of the event loop can read 75,000. */
const MOST_PIPELINED_BYTES = 160 * 2 ** 20;

/**
 * Bounds what clients can make a server hold. One connection too many closes one that has long been sent nothing:
 * refusing the newcomer instead would let idle and slow clients lock everyone out. `requestBytes` is what a request
 * is taken to hold, beside what its handler writes at once.
 */
export function boundConnections(server: Server, most: number, requestBytes: number): void {
  const open = new Map<Socket, { sent: number; pipelined: number }>();
  let pipelined = 0;

  function forget(socket: Socket) {
    pipelined -= open.get(socket)?.pipelined ?? 0;
    open.delete(socket);
    socket.destroy();
  }

  function makeRoom() {
    for (const [socket, state] of open) {
      if (socket.bytesWritten === state.sent) return forget(socket);
      state.sent = socket.bytesWritten;
      open.delete(socket);
      open.set(socket, state);
    }
  }

  server.on('connection', (socket: Socket) => {
    if (open.size >= most) makeRoom();
    open.set(socket, { sent: 0, pipelined: 0 });
    socket.on('close', () => forget(socket));
  });

  const [handle] = server.listeners('request') as [RequestListener];
  server.removeAllListeners('request').on('request', (request, response) => {
    const { socket } = request;
    // What a client had sent before it was cut off is still being parsed.
    if (socket.destroyed) return;
    handle(request, response);
    // A response gets its socket once those before it have gone out.
    const state = response.socket ? undefined : open.get(socket);
    if (!state) return;
    const bytes = requestBytes + response.writableLength;
    state.pipelined += bytes;
    pipelined += bytes;
    if (pipelined > MOST_PIPELINED_BYTES) return forget(socket);
    response.once('socket', () => {
      state.pipelined -= bytes;
      if (open.has(socket)) pipelined -= bytes;
    });
  });
}
