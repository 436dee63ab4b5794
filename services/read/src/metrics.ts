import { Counter, Histogram } from 'prom-client';
import type { Reply } from './http/exchange.ts';

/** Plain numbers that the hot path adds to, and that become a labelled counter when they are scraped. */
function tally<T extends Record<string, number>>(name: string, help: string, label: string, counts: T): T {
  new Counter({
    name,
    help,
    labelNames: [label],
    collect() {
      this.reset();
      for (const [value, count] of Object.entries(counts)) this.inc({ [label]: value }, count);
    },
  });
  return counts;
}

export const lookups = tally('shortwire_link_lookups_total', 'Links asked for, by what had the answer.', 'source', {
  local: 0,
  shared: 0,
  store: 0,
  stale: 0,
  unknown: 0,
});

export const answers = tally('shortwire_redirect_answers_total', 'Answers on the redirect port.', 'answer', {
  redirect: 0,
} as Record<string, number> & { redirect: number });

export const journalled = tally(
  'shortwire_journal_clicks_total',
  'Clicks written to the journal, or lost.',
  'outcome',
  {
    written: 0,
    lost: 0,
  },
);

/** A prime, so that the sample does not fall in step with a pool of connections. */
const TIME_ONE_IN = 101;
let untimed = 0;

const duration = new Histogram({
  name: 'shortwire_redirect_duration_seconds',
  help: `From a request's headers to its answer, journalling included, for one request in ${TIME_ONE_IN}.`,
  buckets: [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5],
});

/** Times a sample of the requests. The others pay for one subtraction. */
export function timeSome(response: Reply): void {
  if (untimed-- > 0) return;
  untimed = TIME_ONE_IN - 1;
  const stop = duration.startTimer();
  response.once('close', () => stop());
}
