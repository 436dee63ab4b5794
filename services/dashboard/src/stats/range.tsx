import type { Query } from '@shortwire/sdk';
import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import { setParams, useParams } from '../shell/address.ts';
import { SelectField, TextField } from '../ui/fields.tsx';
import { toWallClock } from '../ui/format.ts';

type Period = Pick<Query<'getStats'>, 'from' | 'to' | 'interval' | 'tz'>;

const DAY_MS = 86_400_000;
const REFRESH_MS = 5000;
const DEFAULT_RANGE = '30d';
const RANGES = [
  ['24h', 'Last 24 hours'],
  ['7d', 'Last 7 days'],
  ['30d', 'Last 30 days'],
  ['90d', 'Last 90 days'],
  ['12m', 'Last 12 months'],
  ['all', 'All time'],
  ['custom', 'Custom range'],
] as const;

const midnight = (day: Date, daysLater: number) =>
  new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysLater);
const toDay = (date: Date) => toWallClock(date.getTime()).slice(0, 10);
const isDay = (text?: string): text is string => /^[12]\d{3}-\d\d-\d\d$/.test(text ?? '') && Date.parse(`${text}`) > 0;

/** The range in the address. Whatever is missing or garbled there is at its default. */
function useRange() {
  const { range, from, to } = useParams();
  return {
    range: RANGES.find(([name]) => name === range)?.[0] ?? DEFAULT_RANGE,
    from: isDay(from) ? from : toDay(midnight(new Date(), -29)),
    to: isDay(to) ? to : toDay(new Date()),
  };
}

function toPeriod({ range, from, to }: ReturnType<typeof useRange>): Period {
  const now = new Date();
  const since = (start: Date, interval: Period['interval']) => ({ from: start.toISOString(), interval });
  if (range === 'all') return {};
  if (range === '24h') return since(new Date(now.getTime() - (DAY_MS / 24) * 23), 'hour');
  if (range === '12m') return since(new Date(now.getFullYear(), now.getMonth() - 11), 'month');
  if (range !== 'custom') return since(midnight(now, 1 - Number.parseInt(range, 10)), 'day');
  const [start, last] = [from, to].sort().map((day) => new Date(`${day}T00:00`)) as [Date, Date];
  const days = (last.getTime() - start.getTime()) / DAY_MS;
  return { ...since(start, days < 3.5 ? 'hour' : days < 1000 ? 'day' : 'month'), to: midnight(last, 1).toISOString() };
}

/** The stats of the range in the address, cut in the viewer's zone and kept fresh. */
export function useStats<Stats>(subject: string, read: (period: Period) => Promise<Stats>) {
  const range = useRange();
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return useQuery({
    queryKey: ['stats', subject, range],
    queryFn: () => read({ ...toPeriod(range), tz }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}

export function RangePicker() {
  const { range } = useRange();
  const typed = { ...useRange(), ...useParams() };
  const day = (name: 'from' | 'to', label: string) => (
    <TextField
      label={label}
      hideLabel
      type="date"
      value={typed[name]}
      set={(value) => value && setParams({ [name]: value })}
    />
  );
  return (
    <div class="range">
      {range === 'custom' && day('from', 'First day')}
      {range === 'custom' && day('to', 'Last day')}
      <SelectField
        label="Range"
        hideLabel
        options={RANGES}
        value={range}
        set={(name) => setParams({ range: name, from: null, to: null })}
      />
    </div>
  );
}
