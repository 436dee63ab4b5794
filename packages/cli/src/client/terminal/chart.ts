const BLOCKS = ' ▁▂▃▄▅▆▇█';
const HEIGHT = 6;
const MOST_COLUMNS = 60;

/** A bar chart. Where the values outnumber the columns, `perBar` neighbours are summed in each bar. */
export function drawChart(values: number[], firstLabel: string, lastLabel: string) {
  const perBar = Math.ceil(values.length / MOST_COLUMNS);
  const bars = Array.from({ length: Math.ceil(values.length / perBar) }, (_, at) =>
    values.slice(at * perBar, (at + 1) * perBar).reduce((sum, value) => sum + value, 0),
  );
  const barWidth = Math.min(Math.floor(MOST_COLUMNS / bars.length), 4);
  const peak = Math.max(...bars, 1);
  const top = peak.toLocaleString('en-US');
  const margin = ' '.repeat(top.length);
  const lines = Array.from({ length: HEIGHT }, (_, row) => {
    const blocks = bars.map((value) => {
      const eighths = Math.ceil((value / peak) * HEIGHT * 8) - (HEIGHT - 1 - row) * 8;
      return BLOCKS.charAt(Math.min(Math.max(eighths, 0), 8)).repeat(barWidth);
    });
    return `${row === 0 ? `${top} ┤` : `${margin} │`}${blocks.join('')}`.trimEnd();
  });
  const width = bars.length * barWidth;
  const labels = values.length > 1 ? `${firstLabel} ${lastLabel.padStart(width - firstLabel.length - 1)}` : firstLabel;
  return { perBar, lines: [...lines, `${'0'.padStart(top.length)} └${'─'.repeat(width)}`, `${margin}  ${labels}`] };
}
