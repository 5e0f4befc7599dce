import { lullsOf } from '../../games/inn/bots/novelties';
import {
  BOTS,
  playYears,
  type BotName,
  type Game,
  type Left,
  type Year,
} from '../../games/inn/bots/simulate';
import { EMPLOYEE_IDS } from '../../games/inn/content/ids';
import { TITLED } from '../../games/inn/content/stories';
import { YEAR_DAYS } from '../../games/inn/content/time';
import { recordOf } from '../../games/inn/rules/numbers';
import { median } from '../../kernel/median';
import { fail, wholeNumber } from '../cli';
import { chosenBot, printRow, type Request } from './request';

const COLUMNS: Record<keyof Year, string> = {
  netProfit: 'net profit',
  worstMonth: 'worst month',
  staff: 'staff',
  reputation: 'reputation',
  served: 'served',
  lost: 'lost',
  gold: 'gold',
  unbought: 'unbought',
};
const FIGURES = Object.keys(COLUMNS) as (keyof Year)[];
const KINDS: (keyof Left)[] = ['hires', 'levels', 'recipes', 'crafts', 'gear'];
/** For this long, something new should come at least every so many days. */
const PACE = { years: 2, days: 10 };

/** One seed's own figures. Days count from 1. */
interface Pace {
  seed: number;
  hires: Record<string, number>;
  /** The employees at the end of each year. */
  staff: number[];
  worstMonths: number[];
  newThings: number;
  longestLull: { from: number; days: number };
  /** How many lulls are longer than they should be. */
  longLulls: number;
  ending: number | null;
}

interface Report {
  years: (Year & { left: Left })[];
  stories: { seen: number; total: number };
  seeds: Pace[];
}

function paceOf({ inn, years, firstDays }: Game): Pace {
  const end = YEAR_DAYS * Math.min(PACE.years, years.length);
  const lulls = lullsOf(firstDays.values(), end);
  const ending = TITLED.find(({ id, kind }) => kind === 'ending' && id in inn.tales.played);
  return {
    seed: inn.seed,
    hires: Object.fromEntries(inn.staff.slice(2).map(({ id, joined }) => [id, joined + 1])),
    staff: years.map(({ staff }) => staff),
    worstMonths: years.map(({ worstMonth }) => worstMonth),
    newThings: [...firstDays.values()].filter((day) => day < end).length,
    longestLull: { from: lulls[0]!.from + 1, days: lulls[0]!.days },
    longLulls: lulls.filter(({ days }) => days > PACE.days).length,
    ending: ending ? inn.tales.played[ending.id]! + 1 : null,
  };
}

function mediansOf<Key extends string>(keys: Key[], rows: Record<Key, number>[]): Record<Key, number> {
  return recordOf(keys, (key) => median(rows.map((row) => row[key])));
}

/** Each year's figures, and the stories, are medians over the seeds. */
function reportOn(bot: BotName, seeds: number[], count: number): Report {
  const games = seeds.map((seed) => playYears(bot, seed, count));
  const seen = games.map(({ inn }) => TITLED.filter(({ id }) => id in inn.tales.played).length);
  return {
    stories: { seen: median(seen), total: TITLED.length },
    years: Array.from({ length: count }, (_, index) => {
      const rows = games.map(({ years }) => years[index]!);
      const lefts = rows.map(({ left }) => left);
      return { ...mediansOf(FIGURES, rows), left: mediansOf(KINDS, lefts) };
    }),
    seeds: games.map(paceOf),
  };
}

function printPace({ years, seeds }: Report): void {
  console.log();
  printRow('still unbought', ...KINDS);
  years.forEach(({ left }, index) => printRow(`  year ${index + 1}`, ...KINDS.map((kind) => left[kind])));
  console.log();
  const hired = EMPLOYEE_IDS.filter((id) => seeds.some(({ hires }) => id in hires));
  printRow('day of hiring', ...hired);
  for (const { seed, hires } of seeds) printRow(`  seed ${seed}`, ...hired.map((id) => hires[id] ?? '-'));
  console.log();
  const span = years.length < PACE.years ? 'year 1' : `years 1-${PACE.years}`;
  printRow(span, 'new things', 'longest gap', 'from day', `gaps > ${PACE.days}`);
  for (const { seed, newThings, longestLull, longLulls } of seeds)
    printRow(`  seed ${seed}`, newThings, longestLull.days, longestLull.from, longLulls);
}

export function simulateInn(request: Request): void {
  const { game, json, seeds } = request;
  const bot = chosenBot(request, BOTS);
  const years = wholeNumber('--years', request.years ?? '4', 1, 100);
  if (request.study || request.only !== undefined || request.difficulty !== undefined)
    fail('--study, --only and --difficulty do not go with --game inn.');
  if (json) {
    const name = bot ?? 'sensible';
    return console.log(
      JSON.stringify({ game, bot: name, runs: seeds.length, ...reportOn(name, seeds, years) }),
    );
  }
  printRow('', ...Object.values(COLUMNS));
  for (const name of bot ? [bot] : (['idle', 'sensible'] as const)) {
    const report = reportOn(name, seeds, years);
    report.years.forEach((year, index) =>
      printRow(`${name}, year ${index + 1}`, ...FIGURES.map((figure) => year[figure])),
    );
    printRow('  stories seen', `${report.stories.seen} of ${report.stories.total}`);
    if (name === 'sensible') printPace(report);
  }
}
