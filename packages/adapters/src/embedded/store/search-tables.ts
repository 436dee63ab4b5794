import { Problem } from '@shortwire/core';
import { type Block, type Pages, pageRange, type Sealed } from '../../store/search/block.ts';
import { type Batch, totalWeight } from '../../store/search/entries.ts';
import { forgetInBatch, forgetInBlocks, type Outdated } from '../../store/search/forget.ts';
import { cachedHeaders } from '../../store/search/headers.ts';
import type { SearchStorage, StoredBatch } from '../../store/search/storage.ts';
import { attempt, type Sqlite } from '../sqlite.ts';

export type SearchTables = ReturnType<typeof searchTables>;

/** `add` and `forget` are for the caller's transaction. */
export function searchTables(db: Sqlite) {
  const ALL = 'SELECT CAST(id AS TEXT) AS id, weight, entries FROM search_batches';
  const inOrder = db.prepare<[], StoredBatch>(`${ALL} ORDER BY search_batches.id`);
  const lighter = db.prepare<[number], StoredBatch>(`${ALL} WHERE weight < ?`);
  const holdingAny = db.prepare<[string], StoredBatch>(
    `${ALL} WHERE EXISTS (SELECT * FROM json_each(?) WHERE instr(entries, value))`,
  );
  const holding = db.prepare<[string], Pick<Batch, 'entries'>>(
    'SELECT entries FROM search_batches WHERE instr(entries, ?)',
  );
  const backlog = db.prepare<[], number>('SELECT total(weight) FROM search_batches').pluck();
  const weightOf = db
    .prepare<[string], number>('SELECT total(weight) FROM search_batches WHERE id IN (SELECT value FROM json_each(?))')
    .pluck();
  const dropBatches = db.prepare('DELETE FROM search_batches WHERE id IN (SELECT value FROM json_each(?))');
  const putBatch = db.prepare('INSERT OR REPLACE INTO search_batches VALUES (?, ?, ?)');
  const blockIds = db.prepare<[], string>('SELECT id FROM search_blocks').pluck();
  const getBlocks = db
    .prepare<[string], string>('SELECT block FROM search_blocks WHERE id IN (SELECT value FROM json_each(?))')
    .pluck();
  const putBlock = db.prepare('INSERT OR REPLACE INTO search_blocks VALUES (?, ?)');
  const getPage = db.prepare<[string], string>('SELECT page FROM search_pages WHERE id = ?').pluck();
  const putPage = db.prepare('INSERT OR REPLACE INTO search_pages VALUES (?, ?)');

  const blocks = (ids: string[]) => getBlocks.all(JSON.stringify(ids)).map((json): Block => JSON.parse(json));
  const pages = (ids: readonly string[]): Pages => new Map(ids.map((id) => [id, getPage.get(id) ?? '']));
  const pagesAtOnce = db.transaction(pages);

  function write(changed: { blocks: Block[]; pages: Pages }) {
    for (const block of changed.blocks) putBlock.run(block.id, JSON.stringify(block));
    for (const [id, page] of changed.pages) putPage.run(id, page);
  }

  function forget(outdated: Outdated) {
    for (const batch of holdingAny.all(JSON.stringify([...outdated.keys()]))) {
      const { weight, entries } = forgetInBatch(batch, outdated);
      putBatch.run(Number(batch.id), weight, entries);
    }
    const steps = forgetInBlocks(blocks(blockIds.all()), outdated);
    let step = steps.next();
    while (!step.done) step = steps.next(pages(step.value));
    write(step.value);
  }

  function oldest(weight: number) {
    const batches = [];
    let missing = weight;
    for (const batch of inOrder.iterate()) {
      batches.push(batch);
      missing -= batch.weight;
      if (missing <= 0) break;
    }
    return batches;
  }

  const replace = db.transaction((batches: readonly StoredBatch[], successor: Sealed | Batch[]) => {
    const ids = JSON.stringify(batches.map(({ id }) => Number(id)));
    if (weightOf.get(ids) !== totalWeight(batches)) return;
    dropBatches.run(ids);
    if (Array.isArray(successor)) add(successor);
    else write({ blocks: [successor.block], pages: successor.pages });
  }).immediate;

  const batchIds = db.prepare<[], string>('SELECT CAST(id AS TEXT) FROM search_batches').pluck();

  const dropBlock = db.transaction((id: string) => {
    db.prepare('DELETE FROM search_blocks WHERE id = ?').run(id);
    db.prepare('DELETE FROM search_pages WHERE id BETWEEN ? AND ?').run(pageRange(id));
  }).immediate;

  /** Sealing runs in the background, and may outlive the store. */
  const whileOpen = <T>(work: () => T) =>
    db.open ? attempt(work) : Promise.reject(new Problem('unavailable', 'The embedded store is closed.'));

  const storage: SearchStorage = {
    scan: ([first = '', ...rest]) =>
      attempt(() => holding.all(first).filter(({ entries }) => rest.every((text) => entries.includes(text)))),
    blocks: cachedHeaders({ ids: () => attempt(() => blockIds.all()), read: (ids) => attempt(() => blocks(ids)) }),
    pages: (ids) => attempt(() => pagesAtOnce(ids)),
    backlog: () => whileOpen(() => backlog.get() ?? 0),
    oldest: (weight) => whileOpen(() => oldest(weight)),
    lighter: (weight) => whileOpen(() => lighter.all(weight)),
    replace: (batches, successor) => whileOpen(() => replace(batches, successor)),
    forget: (outdated) => attempt(() => db.transaction(forget).immediate(outdated)),
    ids: () => attempt(() => ({ batches: batchIds.all(), blocks: blockIds.all() })),
    async drop({ batches, blocks }) {
      await attempt(() => dropBatches.run(JSON.stringify(batches.map(Number))));
      for (const id of blocks) await attempt(() => dropBlock(id));
    },
  };

  function add(batches: readonly Batch[]) {
    for (const { weight, entries } of batches) putBatch.run(null, weight, entries);
  }

  return { storage, add, forget };
}
