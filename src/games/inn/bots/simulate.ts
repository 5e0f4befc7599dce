import { FACILITIES } from '../content/facilities';
import { FACILITY_IDS } from '../content/ids';
import { MINUTE_MS, YEAR_DAYS } from '../content/time';
import { dayOf, minutesToMorning } from '../rules/calendar';
import { createInn } from '../rules/createInn';
import { profitOf } from '../rules/ledger';
import type { Draft } from '../rules/news';
import { sumOf } from '../rules/numbers';
import { apply, type Command } from '../rules/reducer';
import type { Inn } from '../state';
import { noveltiesOf } from './novelties';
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

/** How many of each kind of thing are still to be bought. */
export interface Left {
  hires: number;
  levels: number;
  recipes: number;
  crafts: number;
  gear: number;
}

export interface Game {
  inn: Inn;
  years: (Year & { left: Left })[];
  /** The day, from 0, on which each new thing was first bought, met or decided. */
  firstDays: Map<string, number>;
}

/** `look` sees the inn each morning, once the bot has given its commands. */
export function playDays(start: Inn, bot: BotName, days: number, look?: (inn: Inn) => void): Inn {
  const draft: Draft = { ...structuredClone(start), news: [] };
  for (let day = 0; day < days; day++) {
    BOTS[bot](draft);
    look?.(draft);
    apply(draft, { type: 'elapse', ms: minutesToMorning(draft) * MINUTE_MS });
    draft.news = [];
  }
  const { news: _, ...inn } = draft;
  return inn;
}

export const botInn = (seed: number): Inn => createInn(seed, { name: '', gender: 'female' });

/** Every step of a facility counts, and not only the next. */
function unboughtOf(inn: Inn): { unbought: number; left: Left } {
  const wishes = wishesOf(inn).filter(({ command }) => command.type !== 'upgrade');
  const steps = FACILITY_IDS.flatMap((id) =>
    FACILITIES[id].prices.slice(inn.levels[id] - FACILITIES[id].first),
  );
  const count = (type: Command['type']): number =>
    wishes.filter(({ command }) => command.type === type).length;
  return {
    unbought: sumOf(wishes, ({ price }) => price) + sumOf(steps, (price) => price),
    left: {
      hires: count('hire'),
      levels: steps.length,
      recipes: count('research'),
      crafts: count('invent'),
      gear: count('equip'),
    },
  };
}

export function playYears(bot: BotName, seed: number, count: number): Game {
  let inn = botInn(seed);
  const firstDays = new Map<string, number>();
  const note = (today: Inn): void => {
    for (const name of noveltiesOf(today)) if (!firstDays.has(name)) firstDays.set(name, dayOf(today));
  };
  const years = Array.from({ length: count }, () => {
    inn = playDays(inn, bot, YEAR_DAYS, note);
    const months = inn.ledger.months.slice(-12);
    return {
      netProfit: sumOf(months, ({ sums }) => profitOf(sums)),
      worstMonth: Math.min(...months.map(({ sums }) => profitOf(sums))),
      staff: inn.staff.length - 1,
      reputation: Math.floor(inn.reputation),
      served: sumOf(months, ({ served }) => served),
      lost: sumOf(months, ({ lost }) => lost),
      gold: inn.gold,
      ...unboughtOf(inn),
    };
  });
  return { inn, years, firstDays };
}
