import type { Click } from '../click/click.ts';
import { groupBy } from '../lists/group-by.ts';
import type { ClickDelivery } from '../ports/rollups.ts';
import { MOST_AHEAD_MS, quarterOf } from './quarters.ts';
import { jsonCodec } from './rows/codec.ts';
import type { Draft } from './rows/draft.ts';
import { scatterText } from './scatter.ts';

/** What has been counted of one source in one partition. Only `last` is needed to count; a rebuild reads the rest. */
export interface Mark {
  first: number;
  last: number;
  /** The latest quarter of any click. */
  latest: number;
  /** The most quarters by which a click was older than one before it. */
  setback: number;
}

const KEY = 'marks';

/** A source's marks share a row, so a flush writes one row for each source however many partitions there are. */
const marksCodec = jsonCodec<Record<string, Mark>>(() => ({}));

export const markName = (partition: number, source: string): string => `${partition} ${source}`;

/** The click's quarter, or 0 if its clock was so far ahead that it says nothing about the clicks around it. */
export function believedQuarter(click: Click, now: number): number {
  return click.time < now + MOST_AHEAD_MS ? quarterOf(click.time) : 0;
}

/** Moves the marks over these clicks, and returns those that were above them. */
export async function passMarks(draft: Draft, deliveries: readonly ClickDelivery[]): Promise<Click[]> {
  const runs = await Promise.all(
    deliveries.flatMap(({ partition, events }) =>
      Array.from(
        groupBy(events, (click) => click.source),
        async ([source, clicks]) => ({
          marks: await draft.edit({ key: KEY, part: scatterText(source) }, marksCodec),
          name: markName(partition, source),
          clicks,
        }),
      ),
    ),
  );
  const now = Date.now();
  const fresh: Click[] = [];
  for (const { marks, name, clicks } of runs) {
    const mark = marks[name] ?? { first: Number.MAX_SAFE_INTEGER, last: 0, latest: 0, setback: 0 };
    marks[name] = mark;
    for (const click of clicks) {
      mark.first = Math.min(mark.first, click.sequence);
      if (click.sequence <= mark.last) continue;
      mark.last = click.sequence;
      fresh.push(click);
      const quarter = believedQuarter(click, now);
      if (quarter === 0) continue;
      mark.latest = Math.max(mark.latest, quarter);
      mark.setback = Math.max(mark.setback, mark.latest - quarter);
    }
  }
  return fresh;
}

export async function allMarks(draft: Draft): Promise<Map<string, Mark>> {
  const rows = await draft.read({ key: KEY });
  return new Map(rows.flatMap(({ data }) => Object.entries(marksCodec.decode(data))));
}
