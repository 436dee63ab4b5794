import { type Codec, viewOf } from './codec.ts';

/** The quarters in one row of a timeline: about six weeks. */
export const PAGE = 4096;

/** A place in the page, clicks and bots. Only quarters with clicks are stored. */
const ENTRY_BYTES = 2 + 4 + 4;

type Visit = (quarter: number, clicks: number, bots: number) => void;

export function readPage(data: Buffer, page: number, visit: Visit) {
  const view = viewOf(data);
  for (let at = 0; at < data.length; at += ENTRY_BYTES) {
    visit(page * PAGE + view.getUint16(at), view.getUint32(at + 2), view.getUint32(at + 6));
  }
}

/** Clicks and bots by quarter of an hour. */
export class TimelinePage {
  readonly clicks = new Uint32Array(PAGE);
  readonly bots = new Uint32Array(PAGE);

  add(quarter: number, clicks: number, bots: number) {
    const place = quarter % PAGE;
    this.clicks[place] = Math.max((this.clicks[place] as number) + clicks, 0);
    this.bots[place] = Math.max((this.bots[place] as number) + bots, 0);
  }
}

export const pageCodec: Codec<TimelinePage> = {
  decode(data) {
    const page = new TimelinePage();
    if (data) readPage(data, 0, (quarter, clicks, bots) => page.add(quarter, clicks, bots));
    return page;
  },
  encode({ clicks, bots }) {
    const data = Buffer.allocUnsafe(PAGE * ENTRY_BYTES);
    const view = viewOf(data);
    let at = 0;
    for (let place = 0; place < PAGE; place++) {
      if (clicks[place] === 0) continue;
      view.setUint16(at, place);
      view.setUint32(at + 2, clicks[place] as number);
      view.setUint32(at + 6, bots[place] as number);
      at += ENTRY_BYTES;
    }
    return at > 0 ? data.subarray(0, at) : undefined;
  },
};

/** A timeline as a query puts it together. */
export class Timeline {
  clicks = 0;
  bots = 0;
  readonly #pages = new Map<number, Float64Array>();

  add(quarter: number, clicks: number, bots: number) {
    this.clicks += clicks;
    this.bots += bots;
    const number = Math.floor(quarter / PAGE);
    let page = this.#pages.get(number);
    if (!page) {
      page = new Float64Array(PAGE);
      this.#pages.set(number, page);
    }
    page[quarter % PAGE] = (page[quarter % PAGE] as number) + clicks;
  }

  /** Visits the quarters of a range that have clicks, in no order. */
  each(from: number, to: number, visit: (quarter: number, clicks: number) => void) {
    for (const [number, page] of this.#pages) {
      const start = number * PAGE;
      for (let place = Math.max(from - start, 0); place < Math.min(to - start, PAGE); place++) {
        if (page[place] !== 0) visit(start + place, page[place] as number);
      }
    }
  }
}
