import type { Block, Pages, Sealed } from './block.ts';
import type { Batch } from './entries.ts';
import type { Outdated } from './forget.ts';

export type StoredBatch = Batch & { id: string };

export interface IndexIds {
  batches: string[];
  blocks: string[];
}

/**
 * Where a store keeps the search index. An append adds batches, in its own transaction. Searches scan them until there
 * are enough to seal into a block.
 */
export interface SearchStorage {
  /** The entries of every batch that holds all these texts. */
  scan(texts: readonly string[]): Promise<Pick<Batch, 'entries'>[]>;
  blocks(): Promise<Block[]>;
  pages(ids: readonly string[]): Promise<Pages>;
  /** The weight of all batches. */
  backlog(): Promise<number>;
  /** The oldest batches, up to the one with which they reach a weight. */
  oldest(weight: number): Promise<StoredBatch[]>;
  /** The batches that weigh less than this. */
  lighter(weight: number): Promise<StoredBatch[]>;
  /** Puts a block or other batches in the place of batches, at once, unless one of them is gone or has lost weight. */
  replace(batches: readonly StoredBatch[], successor: Sealed | Batch[]): Promise<void>;
  forget(outdated: Outdated): Promise<void>;
  ids(): Promise<IndexIds>;
  drop(ids: IndexIds): Promise<void>;
}
