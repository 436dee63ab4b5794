import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Click } from '@shortwire/core';

type Cell = string | number | boolean | null;

/** Clicks repeat their links, agents and referrers, so a batch holds each text once, and rows of indexes into them. */
export function encodeClicks(clicks: readonly Click[]): Buffer {
  const texts = new Map<string | null, number>();
  const indexOf = (text: string | null) => texts.get(text) ?? texts.set(text, texts.size).size - 1;
  const rows = clicks.map((click): Cell[] => [
    indexOf(click.source),
    click.sequence,
    click.time,
    indexOf(click.linkId),
    indexOf(click.domain),
    indexOf(click.code),
    indexOf(click.owner),
    indexOf(click.url),
    indexOf(click.referrer),
    indexOf(click.userAgent),
    indexOf(click.browser),
    indexOf(click.os),
    indexOf(click.device),
    indexOf(click.country),
    click.bot ? 1 : 0,
    click.visitor,
  ]);
  return deflateRawSync(JSON.stringify([[...texts.keys()], rows]), { level: 1 });
}

export function decodeClicks(batch: Buffer): Click[] {
  const [texts, rows] = JSON.parse(inflateRawSync(batch).toString()) as [Cell[], Cell[][]];
  return rows.map((row) => {
    const text = (column: number) => texts[row[column] as number];
    return {
      source: text(0),
      sequence: row[1],
      time: row[2],
      linkId: text(3),
      domain: text(4),
      code: text(5),
      owner: text(6),
      url: text(7),
      referrer: text(8),
      userAgent: text(9),
      browser: text(10),
      os: text(11),
      device: text(12),
      country: text(13),
      bot: row[14] === 1,
      visitor: row[15],
    } as Click;
  });
}

/** Whether a batch may hold one of these texts. It is several times quicker than decoding. */
export function mentions(batch: Buffer, texts: readonly string[]): boolean {
  const json = inflateRawSync(batch);
  return texts.some((text) => json.includes(JSON.stringify(text)));
}
