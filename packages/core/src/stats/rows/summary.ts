import { type Codec, frame, unframe } from './codec.ts';
import type { Hit } from './hit.ts';
import { type PackedTally, Tally } from './tally.ts';
import { Visitors } from './visitors.ts';

export const BREAKDOWNS = ['referrers', 'countries', 'browsers', 'systems', 'devices'] as const;
/** In their stored order. */
const TALLIES = [...BREAKDOWNS, 'links'] as const;

/** The breakdowns and visitors of some clicks. */
export class Summary {
  clicks = 0;
  readonly referrers = new Tally();
  readonly countries = new Tally();
  readonly browsers = new Tally();
  readonly systems = new Tally();
  readonly devices = new Tally();
  readonly links = new Tally();
  readonly visitors = new Visitors();

  add(hits: readonly Hit[]): this {
    this.clicks += hits.length;
    for (const hit of hits) {
      this.referrers.add(hit.referrer);
      this.countries.add(hit.country);
      this.browsers.add(hit.browser);
      this.systems.add(hit.os);
      this.devices.add(hit.device);
      this.links.add(hit.link);
      if (hit.visitor !== 0) this.visitors.add(hit.visitor);
    }
    return this;
  }

  merge(other: Summary): this {
    this.clicks += other.clicks;
    for (const tally of TALLIES) this[tally].merge(other[tally]);
    this.visitors.merge(other.visitors);
    return this;
  }

  mergeEncoded(data: Buffer): this {
    const [[clicks, ...tallies], visitors] = unframe<[number, ...PackedTally[]]>(data);
    this.clicks += clicks;
    for (const [index, tally] of TALLIES.entries()) this[tally].mergePacked(tallies[index] as PackedTally);
    this.visitors.mergeEncoded(visitors);
    return this;
  }

  /** Leaves the visitors as they are. */
  subtract(other: Summary): this {
    this.clicks -= other.clicks;
    for (const tally of TALLIES) this[tally].subtract(other[tally]);
    return this;
  }
}

/** The longest cells are few and decide which links are on top, so they keep more of them. */
const MOST_LINKS_AT_TOP = 1024;

export const summaryCodec = (level: number): Codec<Summary> => ({
  decode: (data) => (data ? new Summary().mergeEncoded(data) : new Summary()),
  encode(summary) {
    if (summary.clicks <= 0) return undefined;
    const tallies = TALLIES.map((name) =>
      summary[name].pack(name === 'links' && level === 0 ? MOST_LINKS_AT_TOP : undefined),
    );
    return frame([summary.clicks, ...tallies], summary.visitors.encode());
  },
});
