import fc from 'fast-check';
import { Calendar } from './calendar.ts';

const HOUR = 3_600_000;

function lengths(tz, interval, from, to) {
  const edges = new Calendar(tz, interval).edges(Date.parse(from), Date.parse(to), 2000);
  return [new Date(edges[0]).toISOString(), ...edges.slice(1).map((edge, index) => (edge - edges[index]) / HOUR)];
}

test.each([
  ['America/New_York', 'day', '2024-03-10T12:00Z', '2024-03-11T12:00Z', ['2024-03-10T05:00:00.000Z', 23, 24]],
  ['America/New_York', 'day', '2024-11-03T12:00Z', '2024-11-04T05:00Z', ['2024-11-03T04:00:00.000Z', 25]],
  ['America/New_York', 'hour', '2024-11-03T05:10Z', '2024-11-03T07:10Z', ['2024-11-03T05:00:00.000Z', 1, 1, 1]],
  ['Asia/Kathmandu', 'hour', '2024-01-01T00:00Z', '2024-01-01T00:16Z', ['2023-12-31T23:15:00.000Z', 1, 1]],
  ['Asia/Kathmandu', 'month', '2024-02-10T00:00Z', '2024-02-11T00:00Z', ['2024-01-31T18:15:00.000Z', 29 * 24]],
  ['Australia/Lord_Howe', 'day', '2024-10-06T00:00Z', '2024-10-06T01:00Z', ['2024-10-05T13:30:00.000Z', 23.5]],
  ['Australia/Lord_Howe', 'hour', '2024-10-05T15:00Z', '2024-10-05T16:30Z', ['2024-10-05T14:30:00.000Z', 1, 0.5, 1]],
  ['Australia/Lord_Howe', 'hour', '2024-04-06T14:00Z', '2024-04-06T16:00Z', ['2024-04-06T14:00:00.000Z', 1.5, 1]],
  // No midnight; two midnights; and a day left out.
  ['America/Havana', 'day', '2024-03-10T12:00Z', '2024-03-10T13:00Z', ['2024-03-10T05:00:00.000Z', 23]],
  ['America/Havana', 'day', '2024-11-03T12:00Z', '2024-11-03T13:00Z', ['2024-11-03T04:00:00.000Z', 25]],
  ['Pacific/Apia', 'day', '2011-12-29T12:00Z', '2011-12-30T12:00Z', ['2011-12-29T10:00:00.000Z', 24, 24]],
])('%s by %s from %s', (tz, interval, from, to, expected) => {
  expect(lengths(tz, interval, from, to)).toEqual(expected);
});

test('in any zone, each bucket is one whole day or month of its calendar', () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const start = fc.integer({ min: 2012, max: 2030 }).map((year) => Date.UTC(year, 0, 17));
  const property = fc.property(zone, fc.constantFrom('day', 'month'), start, (timeZone, interval, from) => {
    const { format } = new Intl.DateTimeFormat('en', { timeZone, month: 'long', [interval]: 'numeric' });
    const edges = new Calendar(timeZone, interval).edges(from, from + 365 * 24 * HOUR, 2000);
    const wrong = edges.slice(1).filter((end, index) => {
      const name = format(edges[index]);
      return format(end - 1) !== name || format(end) === name;
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});
