/* oxlint-disable no-restricted-globals -- Date only does sums here, and never reads the clock */
import * as z from 'zod/mini';

/** A day of the calendar, with no time or zone: "2027-01-31". */
export type Day = string;

export const daySchema = z.iso.date('must be a date like 2027-01-31');

const DAY_MS = 86_400_000;
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

function dayAt(utcMs: number): Day {
  return new Date(utcMs).toISOString().split('T')[0]!;
}

/** The day that it is at this moment, where the user lives. */
export function localDay(moment: Date): Day {
  return dayAt(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

export function daysAfter(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** "31 Jan 2027". Seen from `today`, this year's days go without their year. */
export function dayInWords(day: Day, today?: Day): string {
  const date = new Date(day);
  const year = date.getUTCFullYear();
  const isThisYear = today !== undefined && new Date(today).getUTCFullYear() === year;
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}${isThisYear ? '' : ` ${year}`}`;
}
