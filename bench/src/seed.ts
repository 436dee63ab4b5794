import type { Deployment } from '@shortwire/infra';
import { destination, type ShortLink } from './traffic.ts';

const BATCH = 1000;

/** Creates links through the API. Each comes back with the URL that was asked for. */
export async function seedLinks(
  deployment: Deployment,
  count: number,
  fields?: (url: string) => object,
): Promise<ShortLink[]> {
  const seeded: ShortLink[] = [];
  while (seeded.length < count) {
    const length = Math.min(BATCH, count - seeded.length);
    const links = Array.from({ length }, (_, index) => destination(seeded.length + index)).map((url) => ({
      url,
      ...fields?.(url),
    }));
    const answer = await deployment.api<{ results?: { link?: ShortLink }[] }>('POST', '/v1/links/batch', { links });
    for (const [index, { url }] of links.entries()) {
      const code = answer.body.results?.[index]?.link?.code;
      if (!code) throw new Error(`Could not create ${url}: ${answer.status} ${answer.text.slice(0, 300)}`);
      seeded.push({ code, url });
    }
  }
  return seeded;
}
