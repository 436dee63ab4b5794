import type { Catalogue } from '@shortwire/core';
import type { ClientSession, Filter } from 'mongodb';
import { decodeLink } from '../../store/encoding.ts';
import { listLinks, type Shelves } from '../../store/list-links.ts';
import type { Database, LinkDocument } from './collections.ts';

export function mongoCatalogue(db: Database, shelves: Omit<Shelves, 'newest'>): Catalogue & Pick<Shelves, 'newest'> {
  /** The links with the highest values of a field, by the index that serves it: of all links, or of one owner's. */
  async function highest(
    field: 'rank' | 'imported',
    range: Filter<LinkDocument>,
    owner: string | undefined,
    limit: number,
  ) {
    if (limit === 0) return [];
    const hint = owner === undefined ? { [field]: 1 } : { owner: 1, [field]: 1 };
    return db.links
      .find(owner === undefined ? range : { owner, ...range }, {
        sort: { [field]: -1 },
        hint,
        limit,
        batchSize: limit + 1,
      })
      .map(({ link }) => decodeLink(link))
      .toArray();
  }
  const newest: Shelves['newest'] = (owner, below, limit) =>
    db.attempt(() => highest('rank', { rank: { $lt: below } }, owner, limit));

  return {
    newest,
    list: (query) => listLinks({ ...shelves, newest }, query),
    imported: (owner, limit) =>
      db.attempt(async () => {
        const [[total], top] = await Promise.all([
          db.importedClicks
            .aggregate<{ clicks: number }>([
              { $match: owner === undefined ? {} : { _id: owner } },
              { $group: { _id: null, clicks: { $sum: '$clicks' } } },
            ])
            .toArray(),
          highest('imported', { imported: { $gt: 0 } }, owner, limit),
        ]);
        return { clicks: total?.clicks ?? 0, top };
      }),
  };
}

export async function addImported(db: Database, owner: string, clicks: number, session?: ClientSession): Promise<void> {
  await db.importedClicks.updateOne({ _id: owner }, { $inc: { clicks } }, { session, upsert: true });
}
