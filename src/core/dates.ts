/** Numbers and dates, as metadata spells them. */

export const PERIODS = ['decade', 'year', 'month', 'day'] as const;
export type Period = (typeof PERIODS)[number];

/** Year first, as ISO 8601 and the names of blog posts have it. */
const YEAR_FIRST = /^([12]\d{3})(?:[-/.](0?[1-9]|1[0-2])(?:[-/.](0?[1-9]|[12]\d|3[01]))?)?(?![\d\p{Ll}])/u;
const YEAR = /\b[12]\d{3}\b/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Year, month and day, as far as they are sure: in 03/04/2019 only the year is. */
function partsOf(text: string): (string | undefined)[] {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return iso.slice(1);
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, 'i').test(text)) + 1;
  const day = /(?<![\d:+-])([0-3]?\d)(?![\d:])/.exec(text)?.[1];
  return [YEAR.exec(text)?.[0], ...(month > 0 ? [String(month), day] : [])];
}

/** The period that a date lies in, as `2010`, `2019`, `2019-03` or `2019-03-04`. Undefined if it does not say. */
export function periodOf(date: string, period: Period): string | undefined {
  const [year, month, day] = partsOf(date);
  if (period === 'decade') return year?.replace(/.$/, '0');
  const parts = [year, month, day].slice(0, PERIODS.indexOf(period));
  return parts.every((part) => part !== undefined) ? parts.map((part) => part.padStart(2, '0')).join('-') : undefined;
}

/** A number, or the year of a date with its fraction. Undefined for any other name. */
export function positionOf(name: string): number | undefined {
  if (/^[-+]?\d+(\.\d+)?$|^\d{3}0s$/.test(name)) return parseFloat(name);
  const date = YEAR_FIRST.exec(name);
  if (!date || !/^([T ][\d:.,+\- Z]+)?$/.test(name.slice(date[0].length))) return undefined;
  const [, year, month = 1, day = 1] = date;
  return Number(year) + (Number(month) - 1) / 12 + (Number(day) - 1) / 372;
}
