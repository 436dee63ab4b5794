import type { IncomingHttpHeaders } from 'node:http';
import type { Redis } from 'ioredis';

/** The textbook redirect: one GET for the destination, one XADD for the click. */
export async function follow(redis: Redis, code: string, headers: IncomingHttpHeaders): Promise<string | null> {
  const url = await redis.get(`link:${code}`);
  if (url) {
    const { 'user-agent': agent = '', referer = '', 'x-forwarded-for': address } = headers;
    await redis.xadd('clicks', '*', 'code', code, 'agent', agent, 'referrer', referer, 'address', String(address));
  }
  return url;
}
