const whole = new Intl.NumberFormat(undefined, { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat(undefined, { notation: 'compact', maximumFractionDigits: 1 });
const share = new Intl.NumberFormat(undefined, { style: 'percent' });
const relative = new Intl.RelativeTimeFormat('en');
const regions = new Intl.DisplayNames('en', { type: 'region' });

export const formatCount = whole.format;
export const formatCompact = compact.format;
export const formatShare = (part: number) => (part > 0 && part < 0.005 ? `<${share.format(0.01)}` : share.format(part));
export const formatRate = (rate: number) => (rate < 10 ? compact : whole).format(rate);
export const plural = (count: number, noun: string, nouns = `${noun}s`) => (count === 1 ? noun : nouns);

export function dateFormat(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (time: string | number) => format.format(new Date(time));
}

export const formatDate = dateFormat({ dateStyle: 'medium' });
export const formatDateTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const formatClock = dateFormat({ timeStyle: 'medium' });

export function formatAge(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return relative.format(-minutes, 'minute');
  return minutes < 24 * 60 ? relative.format(-Math.floor(minutes / 60), 'hour') : formatDate(time);
}

/** What a `datetime-local` input holds: the viewer's wall clock, to the minute. */
export function toWallClock(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const countryName = (code: string) => (/^[A-Z]{2}$/.test(code) && regions.of(code)) || code;

export const withoutScheme = (url: string) => url.replace(/^https?:\/\//, '').replace(/^([^/]*)\/$/, '$1');
