import type { Weather } from './ids';

/** At 1×, a day lasts 30 minutes. */
export const MINUTE_MS = 1250;
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const MONTH_DAYS = 30;
export const SEASON_DAYS = 3 * MONTH_DAYS;
export const YEAR_DAYS = 12 * MONTH_DAYS;
export const LONGEST_AWAY_MS = 24 * 3_600_000;

export const HOURS = {
  first: 8,
  morning: 6,
  market: 13,
  banquet: 18,
  accounts: 22,
  checkOut: 7,
  lodgersFrom: 16,
};
export const OPENING = { earliest: 6, latest: 11 };
export const CLOSING = { earliest: 14, latest: 22 };

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

export const TRAFFIC = { none: 0, sparse: 1, medium: 2, peak: 5 } as const;
export const PERIODS = [
  { id: 'smallHours', from: 0, traffic: 'none' },
  { id: 'dawn', from: 6, traffic: 'sparse' },
  { id: 'morning', from: 9, traffic: 'medium' },
  { id: 'noon', from: 12, traffic: 'peak' },
  { id: 'afternoon', from: 14, traffic: 'sparse' },
  { id: 'dusk', from: 18, traffic: 'peak' },
  { id: 'evening', from: 20, traffic: 'medium' },
  { id: 'night', from: 22, traffic: 'none' },
] as const;

export const WEATHER_ODDS: Record<Season, Record<Weather, number>> = {
  spring: { sunny: 5, cloudy: 2, rain: 3, snow: 0 },
  summer: { sunny: 6, cloudy: 2, rain: 2, snow: 0 },
  autumn: { sunny: 6, cloudy: 3, rain: 1, snow: 0 },
  winter: { sunny: 3, cloudy: 3, rain: 1, snow: 3 },
};

/** Bad weather keeps diners at home, and travellers off the road for the night. */
export const WEATHER_EFFECTS: Record<Weather, { traffic: number; lodging: number }> = {
  sunny: { traffic: 1.05, lodging: 1 },
  cloudy: { traffic: 1, lodging: 1 },
  rain: { traffic: 0.8, lodging: 1.6 },
  snow: { traffic: 0.7, lodging: 2 },
};
