import { FESTIVALS, type Festival } from '../content/seasons';
import {
  DAY,
  HOUR,
  HOURS,
  MONTH_DAYS,
  PERIODS,
  SEASON_DAYS,
  SEASONS,
  YEAR_DAYS,
  type Season,
} from '../content/time';
import type { Inn } from '../state';

type Clock = Pick<Inn, 'minute'>;

/** Counted from 0. */
export const dayOf = ({ minute }: Clock): number => Math.floor(minute / DAY);
export const hourOf = ({ minute }: Clock): number => Math.floor((minute % DAY) / HOUR);

/** Counted from 1, as people write it. */
export function dateOf(day: number): { year: number; month: number; day: number } {
  return {
    year: Math.floor(day / YEAR_DAYS) + 1,
    month: Math.floor((day % YEAR_DAYS) / MONTH_DAYS) + 1,
    day: (day % MONTH_DAYS) + 1,
  };
}

/** The inverse of `dateOf`. What is left out is the first. */
export function dayOn({ year = 1, month = 1, day = 1 }: Partial<ReturnType<typeof dateOf>>): number {
  return (year - 1) * YEAR_DAYS + (month - 1) * MONTH_DAYS + day - 1;
}

export function seasonOn(day: number): Season {
  return SEASONS[Math.floor((day % YEAR_DAYS) / SEASON_DAYS)]!;
}

const FESTIVAL_DAYS = new Map(FESTIVALS.map((each) => [dayOn(each), each]));

export function festivalOn(day: number): Festival | undefined {
  return FESTIVAL_DAYS.get(day % YEAR_DAYS);
}

export function periodOf(clock: Clock): (typeof PERIODS)[number] {
  const hour = hourOf(clock);
  return PERIODS.findLast(({ from }) => from <= hour)!;
}

/** The double hour (時辰), where 0 is 子 and starts at 23:00, and the quarter hours (刻) into it. */
export function doubleHourOf({ minute }: Clock): { branch: number; quarter: number } {
  const sinceRat = (minute + HOUR) % DAY;
  return { branch: Math.floor(sinceRat / (2 * HOUR)), quarter: Math.floor((sinceRat % (2 * HOUR)) / 15) };
}

export function isOpen(inn: Inn): boolean {
  const hour = hourOf(inn);
  return hour >= inn.hours.open && hour < inn.hours.close;
}

export function minutesToMorning({ minute }: Clock): number {
  return DAY - ((minute + DAY - HOURS.morning * HOUR) % DAY);
}
