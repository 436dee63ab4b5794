import { Agent, type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { loopback } from '../ports.ts';

export interface Outgoing {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Uint8Array;
}

export interface Answer<Body = unknown> {
  status: number;
  headers: IncomingHttpHeaders;
  /** Parsed if it is JSON, else the same as `text`. */
  body: Body;
  text: string;
  bytes: Buffer;
}

// The timeout closes idle connections only, and sooner than a server would.
const agent = new Agent({ keepAlive: true, maxSockets: 128, timeout: 4000 });

/** One request to a local port. The path goes out as given, and no redirect is followed. */
export async function send<Body = unknown>(port: number, path: string, outgoing: Outgoing = {}): Promise<Answer<Body>> {
  const { method = 'GET', headers, body } = outgoing;
  // Left to itself, node:http sends the body of a GET or a DELETE with no length.
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ agent, host: loopback, port, method, path, headers: { ...length, ...headers } }, resolve)
      .on('error', reject)
      .end(body);
  });
  const bytes = await buffer(response);
  const text = bytes.toString();
  const isJson = text !== '' && /[/+]json\b/.test(response.headers['content-type'] ?? '');
  const parsed = isJson ? JSON.parse(text) : text;
  return { status: response.statusCode ?? 0, headers: { ...response.headers }, body: parsed, text, bytes };
}
