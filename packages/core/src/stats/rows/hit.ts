import type { Click } from '../../click/click.ts';
import { linkKey } from '../../link/link.ts';
import { quarterOf } from '../quarters.ts';
import { toVisitor } from './visitors.ts';

/** What the stats keep of a click. An unknown name is empty, and an unknown visitor 0. */
export interface Hit {
  /** The link's id, a space, and its key. */
  link: string;
  owner: string;
  referrer: string;
  country: string;
  browser: string;
  os: string;
  device: string;
  quarter: number;
  bot: boolean;
  visitor: number;
}

export function toHits(clicks: readonly Click[]): Hit[] {
  // A link's hits share one string, which is then hashed once for all the maps that it passes through.
  const links = new Map<string, string>();
  return clicks.map((click) => {
    let link = links.get(click.linkId);
    if (link === undefined) {
      link = `${click.linkId} ${linkKey(click)}`;
      links.set(click.linkId, link);
    }
    return {
      link,
      owner: click.owner,
      referrer: click.referrer ?? '',
      country: click.country ?? '',
      browser: click.browser ?? '',
      os: click.os ?? '',
      device: click.device ?? '',
      quarter: quarterOf(click.time),
      bot: click.bot,
      visitor: click.visitor === null ? 0 : toVisitor(click.visitor),
    };
  });
}

export const linkIdOf = (link: string): string => link.slice(0, link.indexOf(' '));

export function parseLink(link: string): { id: string; domain: string; code: string } {
  const id = linkIdOf(link);
  const slash = link.indexOf('/');
  return { id, domain: link.slice(id.length + 1, slash), code: link.slice(slash + 1) };
}
