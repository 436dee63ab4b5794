import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount, formatShare } from '../ui/format.ts';
import { Card } from '../ui/page.tsx';

const SHOWN_AT_FIRST = 7;

interface RankingProps<Row> {
  title: string;
  tint: string;
  rows: Row[];
  /** What the shares are of. */
  total: number;
  label(row: Row): ComponentChildren;
  footer?: ComponentChildren;
}

export function Ranking<Row extends { clicks: number }>({
  title,
  tint,
  rows,
  total,
  label,
  footer,
}: RankingProps<Row>) {
  const [all, setAll] = useState(false);
  const most = Math.max(...rows.map(({ clicks }) => clicks));
  const more = rows.length > SHOWN_AT_FIRST && (
    <button type="button" class="plain" aria-expanded={all} onClick={() => setAll(!all)}>
      {all ? 'Show fewer' : `Show all ${rows.length}`}
    </button>
  );

  return (
    <Card title={title} aside={more}>
      {rows.length === 0 && <p class="nothing">No clicks in this range</p>}
      {rows.length > 0 && (
        <ol class={`ranking ${tint}`}>
          {(all ? rows : rows.slice(0, SHOWN_AT_FIRST)).map((row, rank) => (
            <li key={rank}>
              <span class="bar line" style={{ '--share': row.clicks / most }}>
                {label(row)}
              </span>
              <strong>{formatCount(row.clicks)}</strong>
              <span class="hint">{formatShare(row.clicks / total)}</span>
            </li>
          ))}
        </ol>
      )}
      {footer}
    </Card>
  );
}
