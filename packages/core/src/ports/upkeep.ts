import type { LinkEvent } from '../link/link-event.ts';
import type { Installation } from './counters.ts';
import type { Claim } from './event-store.ts';

/** What makes new ids and codes differ from all earlier ones. */
export interface Numbering {
  installation: Installation;
  /** The next free block of ids. */
  blocks: number;
  /** The last value given for a sequential code. */
  sequence: number;
}

export interface ClicksTaken {
  linkId: string;
  taken: number;
}

/**
 * Reads a store out, and prepares an empty one to take it in again. Each read goes page by page while others write,
 * and has at least everything that was stored when it began.
 */
export interface Archive {
  /** A key's events come in order of version. */
  events(): AsyncIterable<LinkEvent[]>;
  /** Expired ones too. */
  claims(): AsyncIterable<Claim[]>;
  clicksTaken(): AsyncIterable<ClicksTaken[]>;
  numbering(): Promise<Numbering>;
  /** Whether it holds no event and nothing in the registry. */
  isEmpty(): Promise<boolean>;
  /** Sets the numbering. Until `endRestore`, every other process that opens the store fails, and says why. */
  beginRestore(numbering: Numbering): Promise<void>;
  loadClicksTaken(rows: readonly ClicksTaken[]): Promise<void>;
  endRestore(): Promise<void>;
}

export type Differs = (line: string) => void;

/** What a store derives from its events. Each method is safe while others write, and names each difference in a line. */
export interface ReadModels {
  /** Compares each link's state, and the sums of imported clicks, with the events. */
  checkCatalogue(differs: Differs, mend: boolean): Promise<void>;
  /** Compares the search index with the catalogue. Resolves to the number of links. */
  checkSearch(differs: Differs): Promise<number>;
  /** Makes the search index anew from the catalogue, beside the old one. Resolves to the number of links. */
  rebuildSearch(): Promise<number>;
}
