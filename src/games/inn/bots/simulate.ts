import { MINUTE_MS, YEAR_DAYS } from '../content/time';
import { minutesToMorning } from '../rules/calendar';
import { createInn } from '../rules/createInn';
import { profitOf } from '../rules/ledger';
import type { Draft } from '../rules/news';
import { sumOf } from '../rules/numbers';
import { apply } from '../rules/reducer';
import type { Inn } from '../state';
import { runSensibly, wishesOf } from './sensible';

/** The idle bot opens the doors and never gives a command. */
export const BOTS = { idle: (): void => undefined, sensible: runSensibly };
export type BotName = keyof typeof BOTS;

export interface Year {
  netProfit: number;
  worstMonth: number;
  /** Employees at the year's end. */
  staff: number;
  reputation: number;
  served: number;
  lost: number;
  gold: number;
  /** The price of all that is still to be bought. */
  unbought: number;
}

export function playDays(start: Inn, bot: BotName, days: number): Inn {
  const draft: Draft = { ...structuredClone(start), news: [] };
  for (let day = 0; day < days; day++) {
    BOTS[bot](draft);
    apply(draft, { type: 'elapse', ms: minutesToMorning(draft) * MINUTE_MS });
    draft.news = [];
  }
  const { news: _, ...inn } = draft;
  return inn;
}

export const botInn = (seed: number): Inn => createInn(seed, { name: '', gender: 'female' });

export function playYears(bot: BotName, seed: number, count: number): { inn: Inn; years: Year[] } {
  let inn = botInn(seed);
  const years = Array.from({ length: count }, (): Year => {
    inn = playDays(inn, bot, YEAR_DAYS);
    const months = inn.ledger.months.slice(-12);
    return {
      netProfit: sumOf(months, ({ sums }) => profitOf(sums)),
      worstMonth: Math.min(...months.map(({ sums }) => profitOf(sums))),
      staff: inn.staff.length - 1,
      reputation: Math.floor(inn.reputation),
      served: sumOf(months, ({ served }) => served),
      lost: sumOf(months, ({ lost }) => lost),
      gold: inn.gold,
      unbought: sumOf(wishesOf(inn), ({ price }) => price),
    };
  });
  return { inn, years };
}
