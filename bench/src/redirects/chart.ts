import { whole } from '../report.ts';

export interface Bar {
  label: string;
  rate: number;
  ours: boolean;
}

const WIDTH = 640;
const LABELS = 215;
const LONGEST = 355;
const TOP = 36;
const ROW = 30;

/** Every colour has a contrast of about 4 to 1 on both white and near-black, so it needs no background or theme. */
const [GREY, BLUE] = ['#768390', '#2f7de1'];

/** A bar for each, the longest first. */
export function barChart(title: string, bars: Bar[]): string {
  const sorted = bars.toSorted((a, b) => b.rate - a.rate);
  const height = TOP + ROW * bars.length;
  const rows = sorted.map(({ label, rate, ours }, index) => {
    const length = Math.round((LONGEST * rate) / (sorted[0] as Bar).rate);
    return [
      `<g transform="translate(${LABELS} ${TOP + ROW * index})"${ours ? ` fill="${BLUE}" font-weight="600"` : ''}>`,
      `<text x="-10" y="15" text-anchor="end">${label}</text>`,
      `<rect width="${length}" height="20" rx="3"${ours ? '' : ' opacity=".55"'}/>`,
      `<text x="${length + 8}" y="15">${whole(rate)}</text></g>`,
    ].join('');
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="${GREY}">
<title>${title}</title>
<text x="${LABELS}" y="18" font-weight="600">${title}</text>
${rows.join('\n')}
</svg>
`;
}
