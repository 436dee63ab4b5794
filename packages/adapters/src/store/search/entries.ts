import { type CatalogueQuery, chunks, type Link, type LinkKey } from '@shortwire/core';
import { rankOf } from '../encoding.ts';
import { wordsOf, wordsOfLink } from './words.ts';

/** One version of a link, as the index knows it. */
export interface Member {
  rank: string;
  version: number;
  key: LinkKey;
}

/** The entries that one append wrote, one a line: a member, a tab, and its terms, each after a space. */
export interface Batch {
  entries: string;
  weight: number;
}

const LONGEST_TERM = 32;
const BATCH_WEIGHT = 1024;
/** An entry weighs 1, or more if it is longer than this, which bounds a block in bytes as well as in links. */
const CHARACTERS_PER_WEIGHT = 512;

const shorten = (word: string) =>
  word.length <= LONGEST_TERM ? word : word.slice(0, LONGEST_TERM).replace(/\p{Surrogate}$/u, '');

/** Every term is found by its start. The end mark makes this one match whole. */
const exact = (mark: string, value: string) => `${mark}${value.replace(/[\p{C}\s]/gu, '_')};`;

export function entryOf(key: LinkKey, link: Link): string {
  let entry = `${rankOf(link)} ${link.version} ${key}\t ${exact('@', link.owner)} ${exact('/', link.domain)}`;
  for (const tag of link.tags) entry += ` ${exact('#', tag)}`;
  return `${entry} ${wordsOfLink(link).map(shorten).join(' ')}`;
}

export function termsOf({ text = '', tag, domain, owner }: CatalogueQuery): string[] {
  const terms = wordsOf(text).map(shorten);
  if (tag !== undefined) terms.push(exact('#', tag));
  if (domain !== undefined) terms.push(exact('/', domain));
  if (owner !== undefined) terms.push(exact('@', owner));
  return [...new Set(terms)];
}

const weigh = (entry: string) => Math.ceil(entry.length / CHARACTERS_PER_WEIGHT);

export const totalWeight = (batches: readonly { weight: number }[]): number =>
  batches.reduce((sum, { weight }) => sum + weight, 0);

export const batchOf = (entries: string[]): Batch => ({
  entries: entries.join('\n'),
  weight: entries.reduce((sum, entry) => sum + weigh(entry), 0),
});

export const entriesOf = ({ entries }: Pick<Batch, 'entries'>): string[] => (entries ? entries.split('\n') : []);

export const intoBatches = (entries: string[]): Batch[] => chunks(entries, BATCH_WEIGHT, weigh).map(batchOf);

export const batchesOf = (links: readonly { key: LinkKey; link: Link }[]): Batch[] =>
  intoBatches(links.filter(({ link }) => !link.deleted).map(({ key, link }) => entryOf(key, link)));

/** Reads an entry, or a line of a block's members. */
export function memberOf(line: string): Member {
  const [rank = '', version, key = ''] = line.split(/[ \t]/, 3);
  return { rank, version: Number(version), key };
}
