import { unescape as percentDecode } from 'node:querystring';
import { domainToUnicode } from 'node:url';
import type { Link } from '@shortwire/core';

const NEEDS_CARE = /[^ -$&-~]/;
const ASCII_WORD = /[a-z0-9]+/g;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(
  String.raw`([${UNSPACED}])(?=([${UNSPACED}])?)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+|\p{Extended_Pictographic}`,
  'gu',
);
/** Accents, Hebrew and Arabic vowel points, and variation selectors: people search without them. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u05b0-\u05bd]|[\u064b-\u0652]|[\ufe00-\ufe0f]/g;

/**
 * The words of a text, without letter case, accents or percent-encoding. In a script that is written without spaces,
 * every character begins a word of two, so that any part of a phrase finds it.
 */
export function wordsOf(text: string): string[] {
  if (!NEEDS_CARE.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const plain = text.replace(/(%[0-9a-f]{2})+/gi, (run) => percentDecode(run)).normalize('NFKD');
  // By way of upper case, ß meets ss and ı meets i.
  const folded = plain.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ');
  const words = folded.replace(OPTIONAL_MARKS, '').normalize('NFC').matchAll(WORD);
  return Array.from(words, ([word, , next = '']) => word + next);
}

export function wordsOfLink({ code, url, title, tags }: Link): string[] {
  const host = url.includes('xn--') ? domainToUnicode(URL.parse(url)?.hostname ?? '') : '';
  return wordsOf(`${code} ${url} ${host} ${title ?? ''} ${tags.join(' ')}`);
}
