// Millions of made-up links that need no memory: each is worked out from its index.
import { type Commit, IDS_PER_BLOCK, LINK_DEFAULTS, linkKey, type Store } from '@shortwire/core';
import { destination, type ShortLink } from '../traffic.ts';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CODE_LENGTH = 7;
/** A prime, so that neighbouring ranks lie far apart in the store. */
const STRIDE = 104_729;
const GROUP = 2000;

export class ManyLinks {
  constructor(readonly count: number) {}

  /** Codes lie evenly over the whole space, as real ones do, and sort as their indexes do, which makes seeding quick. */
  code(index: number): string {
    let value = index * Math.floor(DIGITS.length ** CODE_LENGTH / this.count);
    let code = '';
    for (; code.length < CODE_LENGTH; value = Math.floor(value / DIGITS.length)) {
      code = DIGITS[value % DIGITS.length] + code;
    }
    return code;
  }

  /** The index of the link with this rank in popularity. */
  ranked(rank: number): number {
    return ((rank % this.count) * STRIDE) % this.count;
  }

  /** Gives codes: that of rank `r`, of the first `among`, with a chance of about `1 / r`. */
  zipf(among = this.count): () => string {
    return () => this.code(this.ranked(Math.floor((among + 1) ** Math.random()) - 1));
  }

  /** Gives the codes of the first `among` ranks, round and round. */
  inTurn(among = this.count): () => string {
    let rank = 0;
    return () => this.code(this.ranked(rank++ % among));
  }

  /** Some popular links, and as many from the whole range. */
  sample(size = 200): ShortLink[] {
    return Array.from({ length: size }, (_, n) => {
      const index = this.ranked(n % 2 ? n : Math.floor((n * this.count) / size));
      return { code: this.code(index), url: destination(index) };
    });
  }

  /** Appends them all to an empty store. Each has a claim, as a link made through the API does, and one in 50 a tag. */
  async seed({ events, counters }: Store, appendsAtOnce = 1): Promise<void> {
    const firstId = IDS_PER_BLOCK * (await counters.reserveBlocks(Math.ceil(this.count / IDS_PER_BLOCK)));
    const began = Date.now() - this.count;
    const commitAt = (index: number): Commit => {
      const time = began + index;
      const link = {
        ...LINK_DEFAULTS,
        id: String(firstId + index),
        code: this.code(index),
        owner: 'admin',
        url: destination(index),
        tags: index % 50 === 0 ? ['spring'] : [],
        version: 1,
        createdAt: time,
        updatedAt: time,
      };
      const claims = [{ id: link.code.repeat(4).slice(0, 22), key: linkKey(link), version: 1 }];
      return { event: { type: 'UrlShortened', link, time, actor: 'admin' }, claims };
    };
    let next = 0;
    const append = async () => {
      while (next < this.count) {
        const commits = Array.from({ length: Math.min(GROUP, this.count - next) }, () => commitAt(next++));
        if (next % 500_000 === 0) console.error(`  seeding: ${next / 1e6} million`);
        const results = await events.append(commits);
        if (results.some((result) => result !== 'stored')) throw new Error('The store already had some of the links');
        // Gives the sealing of search blocks its turn.
        await new Promise(setImmediate);
      }
    };
    await Promise.all(Array.from({ length: appendsAtOnce }, append));
  }
}
