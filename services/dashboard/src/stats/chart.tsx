import type { LinkStats } from '@shortwire/sdk';
import { useEffect, useRef, useState } from 'preact/hooks';
import UPlot from 'uplot';
import { dateFormat, formatCompact, formatCount, formatDate, formatDateTime, plural } from '../ui/format.ts';

const HEIGHT = 250;
const FONT = '12px Inter, system-ui, sans-serif';
const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const TICKS = {
  hour: dateFormat({ weekday: 'short', hour: 'numeric' }),
  day: dateFormat({ month: 'short', day: 'numeric' }),
  month: dateFormat({ month: 'short', year: 'numeric' }),
};
const CAPTIONS = { hour: formatDateTime, day: formatDate, month: dateFormat({ month: 'long', year: 'numeric' }) };

/** The x axis counts buckets, so that each tick is on one, whatever the zone's offsets. */
function options(
  element: HTMLElement,
  tick: (index: number) => string,
  point: (index?: number) => void,
): UPlot.Options {
  const style = getComputedStyle(element);
  const [accent, soft, line] = [style.caretColor, style.color, style.borderTopColor];
  const axis = { font: FONT, stroke: soft, ticks: { show: false }, gap: 8 };
  function fill({ ctx, bbox }: UPlot) {
    const gradient = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
    gradient.addColorStop(0, accent.replace(')', ', 0.22)'));
    gradient.addColorStop(1, accent.replace(')', ', 0)'));
    return gradient;
  }
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [16, 32, 0, 0],
    legend: { show: false },
    cursor: {
      y: false,
      move: (plot, left, top) => [left < 0 ? left : plot.valToPos(plot.posToIdx(left), 'x'), top],
      drag: { x: false },
      points: { size: 9, fill: accent },
    },
    scales: {
      x: { time: false, range: (_plot, min, max) => (max > min ? [min, max] : [-1, 1]) },
      y: { range: (_plot, _min, max) => [0, Math.max(4, max * 1.08)] },
    },
    axes: [
      {
        ...axis,
        size: 32,
        space: 84,
        grid: { show: false },
        incrs: [1, 2, 3, 4, 6, 7, 12, 14, 24, 30, 60, 120, 365, 730],
        values: (_plot, splits) => splits.map(tick),
      },
      {
        ...axis,
        size: 52,
        space: 44,
        grid: { stroke: line, width: 1, dash: [4, 4] },
        incrs: WHOLE_STEPS,
        values: (_plot, splits) => splits.map((value) => formatCompact(value)),
      },
    ],
    series: [
      {},
      { stroke: accent, width: 2, fill, points: { show: ({ data }) => data[0].length === 1, size: 8, fill: accent } },
    ],
    hooks: { setCursor: [({ cursor }) => point(cursor.idx ?? undefined)] },
  };
}

export function Chart({ series, interval }: Pick<LinkStats, 'series' | 'interval'>) {
  const element = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>();
  const latest = useRef(series);
  latest.current = series;
  const [index, setIndex] = useState<number>();

  useEffect(() => {
    const host = element.current as HTMLElement;
    const tick = (at: number) => (latest.current[at] ? TICKS[interval](latest.current[at].start) : '');
    const chart = new UPlot(options(host, tick, setIndex), [[], []], host);
    plot.current = chart;
    const resizing = new ResizeObserver(() => chart.setSize({ width: host.clientWidth, height: HEIGHT }));
    resizing.observe(host);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [interval]);
  useEffect(() => plot.current?.setData([series.map((_, at) => at), series.map(({ clicks }) => clicks)]), [series]);

  const bucket = series[index ?? series.length - 1];
  const caption = bucket && CAPTIONS[interval](bucket.start);
  const count = bucket && `${formatCount(bucket.clicks)} ${plural(bucket.clicks, 'click')}`;
  const pointAt = (at?: number) =>
    plot.current?.setCursor({ left: at === undefined ? -10 : plot.current.valToPos(at, 'x'), top: 0 });
  const left = plot.current && index !== undefined && plot.current.over.offsetLeft + plot.current.valToPos(index, 'x');

  return (
    <div class="chart">
      <div class="plot" ref={element} />
      {series.every(({ clicks }) => clicks === 0) && <p class="chart-empty">No clicks in this range</p>}
      {bucket && left && (
        <p class={index > series.length / 2 ? 'tooltip before' : 'tooltip'} style={{ left }} aria-hidden="true">
          <span class="hint">{caption}</span>
          <strong>{count}</strong>
        </p>
      )}
      {bucket && (
        <input
          class="unseen"
          type="range"
          aria-label="Clicks over time"
          aria-valuetext={`${caption}: ${count}`}
          max={series.length - 1}
          value={index ?? series.length - 1}
          onInput={(event) => pointAt(event.currentTarget.valueAsNumber)}
          onFocus={() => pointAt(series.length - 1)}
          onBlur={() => pointAt()}
        />
      )}
    </div>
  );
}
