import { BOTS, reportOn, type Summary } from '../../games/cards/bots/simulate';
import { DIFFICULTIES } from '../../games/cards/content/difficulties';
import { fail } from '../cli';
import { chosenBot, percent, printRow, type Request } from './request';

function printSummary(name: string, { games, winRate, turns, actions, score }: Summary): void {
  printRow(name, games, percent(winRate), turns.median, actions.median, score.median);
}

export function simulateCards(request: Request): void {
  const { game, json, seeds } = request;
  const bot = chosenBot(request, BOTS);
  const difficulty =
    DIFFICULTIES.find((name) => name === (request.difficulty ?? 'normal')) ??
    fail(`For cards, --difficulty must be one of: ${DIFFICULTIES.join(', ')}.`);
  if (request.study || request.only !== undefined) fail('--study and --only do not go with --game cards.');
  if (json) {
    const name = bot ?? 'sensible';
    return console.log(JSON.stringify({ game, bot: name, difficulty, ...reportOn(name, seeds, difficulty) }));
  }
  printRow(difficulty, 'games', 'won', 'turns', 'actions', 'score');
  for (const name of bot ? [bot] : (['random', 'sensible'] as const)) {
    const report = reportOn(name, seeds, difficulty);
    printSummary(name, report);
    for (const [ending, count] of Object.entries(report.endings)) printRow(`  ${ending}`, count);
    if (name === 'random') continue;
    for (const [line, part] of Object.entries(report.byLine)) printSummary(`  line ${line}`, part);
    for (const [item, part] of Object.entries(report.byItem)) printSummary(`  with ${item}`, part);
  }
}
