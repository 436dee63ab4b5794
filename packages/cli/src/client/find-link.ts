import { unescape as decodePath } from 'node:querystring';
import { Fatal } from '@shortwire/core/fatal';
import { ApiError, type CountedLink, type Shortwire } from '@shortwire/sdk';

export async function linkIfAny(client: Shortwire, code: string, domain?: string): Promise<CountedLink | undefined> {
  try {
    return await client.getLink(code, { domain });
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  }
}

/** The link that an argument names: a code, or a whole short URL, whose path may begin with the base URL's. */
export async function nameLink(
  client: Shortwire,
  typed: string,
  domain?: string,
): Promise<{ code: string; domain?: string }> {
  const url = /^https?:\/\//i.test(typed) && URL.parse(typed);
  if (!url) return { code: typed, domain };
  const steps = decodePath(url.pathname).split('/').filter(Boolean);
  for (const start of steps.keys()) {
    const link = await linkIfAny(client, steps.slice(start).join('/'), url.host);
    if (link && new URL(link.shortUrl).pathname === url.pathname) return { code: link.code, domain: url.host };
  }
  throw new Fatal(`${typed} is no short link of this server.`);
}
