import { reportOn, type Report } from '../games/defense/bots/report';
import { BOTS, simulate, type BotName } from '../games/defense/bots/simulate';
import { study } from '../games/defense/bots/study';
import { DISHES, UPGRADE_IDS } from '../games/defense/content/ids';
import { CLASSIC } from '../games/defense/content/ruleSets';
import { fail, readOptions, wholeNumber } from './cli';

const BOT_NAMES = Object.keys(BOTS) as BotName[];
const USAGE = `Usage: npm run -s sim -- [--game defense] [--bot NAME] [--runs N] [--seed N] [--study [--only ID]] [--json]

  --game G    The game to play (default defense).
  --bot NAME  ${BOT_NAMES.join(', ')}. Left out: all of them in the table, casual in JSON.
  --runs N    How many seeds (default 200).
  --seed N    The first seed (default 1).
  --study     Measure what each dish and upgrade adds to the expert's waves.
  --only ID   Study one dish or upgrade, such as fastEater.
  --json      Print one JSON object instead of a table.`;

const options = readOptions(USAGE, {
  game: { type: 'string', default: 'defense' },
  bot: { type: 'string' },
  runs: { type: 'string', default: '200' },
  seed: { type: 'string', default: '1' },
  study: { type: 'boolean' },
  only: { type: 'string' },
  json: { type: 'boolean' },
});
const { game, json, only } = options;
if (game !== 'defense') fail(`There is no game "${game}". The games are: defense.`);
const bot = BOT_NAMES.find((name) => name === options.bot);
if (options.bot !== undefined && !bot)
  fail(`There is no bot "${options.bot}". The bots are: ${BOT_NAMES.join(', ')}.`);
const subjects: string[] = [...DISHES, ...UPGRADE_IDS];
if (only !== undefined && !(options.study && subjects.includes(only)))
  fail(`--only goes with --study, and is one of: ${subjects.join(', ')}.`);
const firstSeed = wholeNumber('--seed', options.seed, 0, 4_000_000_000);
const seeds = Array.from(
  { length: wholeNumber('--runs', options.runs, 1, 100_000) },
  (_, index) => firstSeed + index,
);

function reportFor(name: BotName): Report {
  return reportOn(seeds.map((seed) => simulate(CLASSIC, BOTS[name](seed), seed)));
}

/** Rows are printed as they are measured, which can take a minute each. */
function printRow(name: string, ...cells: (string | number)[]): void {
  console.log(name.padEnd(19) + cells.map((cell) => String(cell).padStart(12)).join(''));
}

if (options.study && json) {
  console.log(JSON.stringify({ game, runs: seeds.length, findings: [...study(CLASSIC, seeds, only)] }));
} else if (options.study) {
  printRow('Mean waves', 'without', 'with', 'gain', 'std. error');
  for (const finding of study(CLASSIC, seeds, only)) {
    const figures = [finding.without, finding.with, finding.with - finding.without, finding.error];
    printRow(finding.subject, ...figures.map((figure) => figure.toFixed(2)));
  }
} else if (json) {
  console.log(JSON.stringify({ game, bot: bot ?? 'casual', ...reportFor(bot ?? 'casual') }));
} else {
  printRow(`${seeds.length} seeds`, 'waves p10', 'median', 'p90', 'minutes', '5+ waves', 'timed out');
  for (const name of bot ? [bot] : BOT_NAMES) {
    const { waves, minutes, survivedFive, stopped } = reportFor(name);
    printRow(
      name,
      waves.p10,
      waves.median,
      waves.p90,
      minutes.median.toFixed(1),
      `${(survivedFive * 100).toFixed(1)}%`,
      stopped,
    );
  }
}
