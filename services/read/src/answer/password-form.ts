import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { PageName } from './pages.ts';

const MAX_FORM_BYTES = 16 * 1024;

async function* bounded(request: IncomingMessage) {
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_FORM_BYTES) throw new RangeError('The form is too large');
    yield chunk;
  }
}

async function passwordIn(body: Buffer, type = ''): Promise<unknown> {
  if (/^application\/json\b/i.test(type)) return JSON.parse(String(body)).password;
  if (!/^multipart\//i.test(type)) return new URLSearchParams(String(body)).get('password');
  return (await new Response(new Uint8Array(body), { headers: { 'content-type': type } }).formData()).get('password');
}

/** The field `password` of a posted form, in either encoding, or of a JSON object. A body without one is no guess. */
export async function readPassword(request: IncomingMessage): Promise<{ password: string } | { refusal: PageName }> {
  const body = await buffer(bounded(request)).catch(() => undefined);
  if (!body) return { refusal: 'formTooLarge' };
  const password = await passwordIn(body, request.headers['content-type']).catch(() => undefined);
  return typeof password === 'string' ? { password } : { refusal: 'noPassword' };
}
