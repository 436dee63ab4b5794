import { createLinkRequest, Problem, parseAlias, parseDestination, validate } from '@shortwire/core';
import type { Caller, NewLink, Shortwire } from '@shortwire/sdk';
import { compare, type Deliver, findHolders, type Outcome } from './deliver.ts';

/** A dry run: the server's own checks made here, and a look at who has each code. It remembers the file's codes. */
export async function rehearser(client: Shortwire, { role }: Caller): Promise<Deliver> {
  const hosts = async (list: 'listDomains' | 'listDeniedHosts') =>
    new Set(role === 'admin' ? (await client[list]()).map(({ host }) => host) : []);
  const [domains, denied] = [await hosts('listDomains'), await hosts('listDeniedHosts')];
  const policy = { extraSchemes: [], base: new URL('http://unknown.invalid'), domains, denied };
  const isEmpty = (await client.listLinks({ limit: 1 })).links.length === 0;
  const planned = new Map<string, string>();

  function check(link: NewLink): NewLink | { problem: string } {
    try {
      validate(createLinkRequest, link, 'link');
      const alias = link.alias ? parseAlias(link.alias) : undefined;
      for (const rule of link.rules ?? []) parseDestination(rule.url, policy);
      return { alias, domain: link.domain, url: parseDestination(link.url, policy) };
    } catch (error) {
      if (error instanceof Problem) return { problem: error.message };
      throw error;
    }
  }

  async function rehearse(links: NewLink[]): Promise<Outcome[]> {
    const checked = links.map(check);
    const named = checked.filter((link): link is NewLink => 'alias' in link && link.alias !== undefined);
    const holders = await findHolders(client, isEmpty ? [] : named);
    return checked.map((link) => {
      if ('problem' in link) return link;
      const key = `${link.domain ?? ''}/${link.alias ?? link.url}`;
      const url = holders.get(link)?.url ?? planned.get(key);
      if (url !== undefined) return compare(link, { url });
      planned.set(key, link.url);
      return 'created';
    });
  }

  // In turn, so that of two rows with one code the earlier wins, as in a real run.
  let last: Promise<Outcome[]> = Promise.resolve([]);
  return (links) => {
    last = last.then(() => rehearse(links));
    return last;
  };
}
