import { BOTS, playYears, type BotName, type Year } from '../../games/inn/bots/simulate';
import { TITLED } from '../../games/inn/content/stories';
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

interface Report {
  years: Record<string, number>[];
  stories: { seen: number; total: number };
}

/** Each figure is the median over the seeds. */
function reportOn(bot: BotName, seeds: number[], count: number): Report {
  const games = seeds.map((seed) => playYears(bot, seed, count));
  const seen = games.map(({ inn }) => TITLED.filter(({ id }) => id in inn.tales.played).length);
  return {
    stories: { seen: median(seen), total: TITLED.length },
    years: Array.from({ length: count }, (_, year) =>
      Object.fromEntries(
        FIGURES.map((figure) => [figure, median(games.map(({ years }) => years[year]![figure]))]),
      ),
    ),
  };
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
    report.years.forEach((year, index) => printRow(`${name}, year ${index + 1}`, ...Object.values(year)));
    printRow('  stories seen', `${report.stories.seen} of ${report.stories.total}`);
  }
}
