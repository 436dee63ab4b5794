import type { LinkStats } from '@shortwire/sdk';
import { theme } from '../shell/theme.ts';
import { formatCount, formatShare } from '../ui/format.ts';
import { Chart } from './chart.tsx';

export function Totals({ stats }: { stats: LinkStats }) {
  const { clicks, visitors, bots, importedClicks, series, interval, tz } = stats;
  const figures = [
    ['Clicks', clicks, importedClicks > 0 && `${formatCount(importedClicks)} imported`],
    ['Visitors', visitors, visitors > 0 && 'estimated'],
    ['Bots', bots, bots > 0 && `${formatShare(bots / (clicks - importedClicks))} of clicks`],
  ] as const;

  return (
    <section class="card" aria-label="Totals">
      <dl class="totals">
        {figures.map(([label, count, note]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <strong>{formatCount(count)}</strong> {note && <span class="hint">{note}</span>}
            </dd>
          </div>
        ))}
      </dl>
      <Chart key={`${theme.value} ${interval}`} series={series} interval={interval} />
      <p class="chart-note hint">
        Clicks by {interval} · {tz.replaceAll('_', ' ')} time
      </p>
    </section>
  );
}
