import type { BatchResult, Link, NewLink, Shortwire } from '@shortwire/sdk';
import { linkIfAny } from '../find-link.ts';

export type Outcome = 'created' | 'existing' | { problem: string };

/** What became of each link, in order. */
export type Deliver = (links: NewLink[]) => Promise<Outcome[]>;

const LOOKUPS_AT_ONCE = 16;

/** What it means for a link that its code is taken. */
export function compare({ alias, url }: NewLink, holder: Pick<Link, 'url'> | undefined): Outcome {
  if (!holder) return { problem: `The code "${alias}" belongs to another owner.` };
  if (holder.url === URL.parse(url)?.href) return 'existing';
  return { problem: `The code "${alias}" already leads to ${holder.url}, and was left as it is.` };
}

/** The links that now have these codes, as far as the key may see them. */
export async function findHolders(client: Shortwire, links: NewLink[]): Promise<Map<NewLink, Link | undefined>> {
  const holders = new Map<NewLink, Link | undefined>();
  const queue = links.values();
  async function work() {
    for (const link of queue) holders.set(link, await linkIfAny(client, link.alias ?? '', link.domain ?? undefined));
  }
  await Promise.all(Array.from({ length: LOOKUPS_AT_ONCE }, work));
  return holders;
}

const isTaken = (result?: BatchResult) => result && 'error' in result && result.error.code === 'alias_taken';

export const sender =
  (client: Shortwire): Deliver =>
  async (links) => {
    const results = await client.shortenMany(links);
    const holders = await findHolders(
      client,
      links.filter((_, at) => isTaken(results[at])),
    );
    return links.map((link, at) => {
      const result = results[at] as BatchResult;
      if ('link' in result) return result.status === 201 ? 'created' : 'existing';
      return holders.has(link) ? compare(link, holders.get(link)) : { problem: result.error.detail };
    });
  };
