import { DateTime, FixedOffsetZone, type Zone } from 'luxon';
import { BadCell } from './cells.ts';

export type DateOrder = 'dmy' | 'mdy';

export interface DateStyle {
  /** Of times that name none. */
  zone: Zone;
  order?: DateOrder;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(\d{1,2})[:.](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT)?\s*(?:([+-]\d\d?):?(\d\d)?)?(?:\s+UTC|(?<=[+-][\d:]+)\s+\(.*\))?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b/;
const DAY_THEN_NAME =
  /^(?:[a-z]+,? )?(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<name>[a-z]{3,})\.?,?[ -](?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^(?:[a-z]+,? )?(?<name>[a-z]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i;
/** Spreadsheets count days from the end of 1899. */
const SERIAL_OF_1970 = 25_569;

export class AmbiguousDate extends BadCell {}

const unreadable = () =>
  new BadCell('is not a date that can be read. Write it as 2024-03-31 or 2024-03-31T09:00:00+02:00');

/** The order that a date proves by a day above 12. */
export function provenOrder(text: string): DateOrder | undefined {
  const [, first, , second] = (YEAR_LAST.exec(text.trim()) ?? []).map(Number);
  if (!first || !second || first > 12 === second > 12) return undefined;
  return first > 12 ? 'dmy' : 'mdy';
}

const fullYear = (year = '') => Number(year) + (year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900);

function readDay(text: string, style: DateStyle): (number | undefined)[] {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean).map(Number);
  const [whole, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  if (whole === text) {
    // No country writes the month first with dots.
    const order =
      style.order ?? provenOrder(text) ?? (mark === '.' || Number(first) === Number(second) ? 'dmy' : undefined);
    if (!order) throw new AmbiguousDate('can be read two ways. Give --date-order dmy or --date-order mdy');
    return [fullYear(year), ...(order === 'dmy' ? [second, first] : [first, second]).map(Number)];
  }
  const named = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups;
  if (!named) throw unreadable();
  const month = MONTHS.findIndex((name) => name.startsWith(named.name?.toLowerCase() ?? '')) + 1;
  return [fullYear(named.year), month, Number(named.day)];
}

function fromNumber(number: number, { zone }: DateStyle): DateTime {
  if (number >= 1e8) return DateTime.fromMillis(number < 1e11 ? number * 1000 : number);
  if (number < SERIAL_OF_1970 || number > 1e5) throw unreadable();
  const seconds = Math.round((number - SERIAL_OF_1970) * 86_400);
  return DateTime.fromSeconds(seconds, { zone: 'utc' }).setZone(zone, { keepLocalTime: true });
}

function fromText(text: string, style: DateStyle): DateTime {
  const clock = CLOCK.exec(text);
  const [year, month, day] = readDay(text.slice(0, clock?.index), style);
  const [, hours = 0, minutes = 0, seconds = 0, fraction = '', half, utc, offsetHours, offsetMinutes] = clock ?? [];
  const offset = offsetHours ? `UTC${offsetHours}:${offsetMinutes ?? '00'}` : utc && 'UTC';
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const millisecond = Number(fraction.padEnd(3, '0').slice(0, 3));
  const parts = { year, month, day, hour, minute: Number(minutes), second: Number(seconds), millisecond };
  return DateTime.fromObject(parts, { zone: offset ? FixedOffsetZone.parseSpecifier(offset) : style.zone });
}

/** A date as shorteners, databases and spreadsheets write them, in RFC 3339. */
export function readDate(cell: string, style: DateStyle): string {
  if (cell.length > 100) throw unreadable();
  const text = cell.normalize('NFKC');
  const isNumber = /^\d+([.,]\d+)?$/.test(text) && !/^\d{8}$/.test(text);
  const time = isNumber ? fromNumber(Number(text.replace(',', '.')), style) : fromText(text, style);
  if (!time.isValid) throw unreadable();
  return new Date(time.toMillis()).toISOString();
}
