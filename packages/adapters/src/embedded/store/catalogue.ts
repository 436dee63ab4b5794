import type { Catalogue } from '@shortwire/core';
import { decodeLink } from '../../store/encoding.ts';
import { listLinks, type Shelves } from '../../store/list-links.ts';
import { attempt, type Sqlite } from '../sqlite.ts';

export function sqliteCatalogue(db: Sqlite, shelves: Omit<Shelves, 'newest'>): Catalogue & Pick<Shelves, 'newest'> {
  /** One query in two forms, so that each gets its own index: for all links, and for one owner's. */
  function byOwner<Row>(sql: (scope: string) => string) {
    const prepare = (scope: string) => db.prepare<object, Row>(sql(scope)).pluck();
    const [all, owned] = [prepare('TRUE'), prepare('owner = @owner')];
    return (owner: string | undefined, values = {}) => (owner === undefined ? all : owned).all({ owner, ...values });
  }
  const page = byOwner<string>(
    (scope) => `SELECT link FROM links WHERE ${scope} AND rank < @below ORDER BY rank DESC LIMIT @limit`,
  );
  const top = byOwner<string>(
    (scope) => `SELECT link FROM links WHERE ${scope} AND imported > 0 ORDER BY imported DESC LIMIT @limit`,
  );
  const total = byOwner<number | null>((scope) => `SELECT sum(clicks) FROM imported_clicks WHERE ${scope}`);
  const newest: Shelves['newest'] = (owner, below, limit) =>
    attempt(() => page(owner, { below, limit }).map(decodeLink));

  return {
    newest,
    list: (query) => listLinks({ ...shelves, newest }, query),
    imported: (owner, limit) =>
      attempt(() => ({ clicks: total(owner)[0] ?? 0, top: top(owner, { limit }).map(decodeLink) })),
  };
}
