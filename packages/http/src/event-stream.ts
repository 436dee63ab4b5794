import type { ServerResponse } from 'node:http';

export interface ServerEvent {
  id?: string;
  event?: string;
  /** One line, as JSON is. */
  data: string;
}

/** Starts to send server-sent events, and returns how to stop. The caller gets its 200 once this has returned. */
export type EventStream = (send: (events: readonly ServerEvent[]) => void) => (() => void) | Promise<() => void>;

const CHECK_EVERY_MS = 250;
/** A comment every 15 s keeps proxies from closing a quiet stream. */
const CHECKS_PER_COMMENT = 60;
const MOST_UNREAD_BYTES = 4 * 2 ** 20;

const format = ({ id, event, data }: ServerEvent) =>
  `${id ? `id: ${id}\n` : ''}${event ? `event: ${event}\n` : ''}data: ${data}\n\n`;

/** Streams until the caller leaves or falls too far behind, or `mayGoOn` rejects or says no. */
export async function streamEvents(response: ServerResponse, stream: EventStream, mayGoOn: () => Promise<boolean>) {
  function write(text: string) {
    if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
    else if (!response.writableEnded) response.write(text);
  }

  response.setHeader('Content-Type', 'text/event-stream');
  response.setHeader('Cache-Control', 'no-store');
  response.setHeader('X-Accel-Buffering', 'no');
  response.setHeader('Connection', 'close');
  const stop = await stream((events) => write(events.map(format).join('')));
  if (response.closed) return stop();
  write(': listening\n\n');

  let checks = 0;
  const timer = setInterval(async () => {
    // A response that waits behind another on its connection gets no `close`.
    if (response.req.socket.destroyed) return leave();
    if (++checks % CHECKS_PER_COMMENT === 0) write(':\n\n');
    if (await mayGoOn().catch(() => false)) return;
    if (response.writableNeedDrain) response.destroy();
    else response.end();
  }, CHECK_EVERY_MS);
  response.once('close', leave);

  function leave() {
    response.off('close', leave);
    clearInterval(timer);
    stop();
  }
}
