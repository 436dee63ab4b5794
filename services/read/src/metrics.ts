import { Counter } from 'prom-client';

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
