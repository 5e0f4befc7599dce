import { reportOn, type Report } from '../../games/defense/bots/report';
import { BOTS, simulate, type BotName } from '../../games/defense/bots/simulate';
import { study } from '../../games/defense/bots/study';
import { DISHES } from '../../games/defense/content/ids';
import { idsOf } from '../../games/defense/rules/ruleSet';
import { CLASSIC } from '../../games/defense/rules/ruleSets';
import { fail } from '../cli';
import { chosenBot, percent, printRow, type Request } from './request';

export function simulateClassic(request: Request): void {
  const { game, json, only, seeds } = request;
  const bot = chosenBot(request, BOTS);
  const subjects: string[] = [...DISHES, ...idsOf(CLASSIC.upgrades)];
  if (only !== undefined && !(request.study && subjects.includes(only)))
    fail(`--only goes with --study, and is one of: ${subjects.join(', ')}.`);
  if (request.difficulty !== undefined) fail('--difficulty goes with --game masks.');
  const reportFor = (name: BotName): Report =>
    reportOn(seeds.map((seed) => simulate(CLASSIC, BOTS[name](seed), seed)));

  if (request.study && json) {
    console.log(JSON.stringify({ game, runs: seeds.length, findings: [...study(CLASSIC, seeds, only)] }));
  } else if (request.study) {
    printRow('Mean waves', 'without', 'with', 'gain', 'std. error');
    for (const finding of study(CLASSIC, seeds, only)) {
      const figures = [finding.without, finding.with, finding.with - finding.without, finding.error];
      printRow(finding.subject, ...figures.map((figure) => figure.toFixed(2)));
    }
  } else if (json) {
    console.log(JSON.stringify({ game, bot: bot ?? 'casual', ...reportFor(bot ?? 'casual') }));
  } else {
    printRow(`${seeds.length} seeds`, 'waves p10', 'median', 'p90', 'minutes', '5+ waves', 'timed out');
    for (const name of bot ? [bot] : (Object.keys(BOTS) as BotName[])) {
      const { waves, minutes, survivedFive, stopped } = reportFor(name);
      printRow(
        name,
        waves.p10,
        waves.median,
        waves.p90,
        minutes.median.toFixed(1),
        percent(survivedFive),
        stopped,
      );
    }
  }
}
