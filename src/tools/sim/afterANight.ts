import { careerOf } from '../../games/defense/bots/night/career';
import { tryChallenge } from '../../games/defense/bots/night/challenges';
import { NIGHT_BOTS } from '../../games/defense/bots/night/simulate';
import { MASK_NIGHT } from '../../games/defense/rules/ruleSets';
import { fail } from '../cli';
import { chosenBot, printRow, type Request } from './request';

function refuseOthers({ game, study, difficulty }: Request, option: string): void {
  if (game !== 'masks') fail(`${option} goes only with --game masks.`);
  if (study || difficulty !== undefined) fail(`--study and --difficulty do not go with ${option}.`);
}

export function simulateCareer(request: Request): void {
  refuseOthers(request, '--career');
  const { game, json, seeds, only } = request;
  if (only !== undefined) fail('--only does not go with --career.');
  const bot = chosenBot(request, NIGHT_BOTS) ?? 'attentive';
  const career = careerOf(MASK_NIGHT, bot, seeds);
  if (json) return console.log(JSON.stringify({ game, bot, nights: [...career] }));
  printRow(`${bot}’s night`, 'mask', 'waves', 'feats', 'opened');
  for (const { night, mask, waves, feats, opened, allOpen } of career) {
    printRow(String(night), mask, waves, feats.length, `      ${opened.join(', ') || '-'}`.padEnd(12));
    if (allOpen) return console.log(`Everything is open after ${night} nights.`);
  }
  console.log(`Something is still locked after ${seeds.length} nights.`);
}

export function simulateChallenges(request: Request): void {
  refuseOthers(request, '--challenges');
  const { game, json, only, bot } = request;
  if (bot !== undefined) fail('--bot does not go with --challenges, which the expert plays.');
  const challenges = MASK_NIGHT.challenges!.filter(({ id }) => id === (only ?? id));
  if (challenges.length === 0) fail(`There is no challenge "${only}".`);
  if (json) {
    const reports = challenges.map((each) => tryChallenge(MASK_NIGHT, each));
    return console.log(JSON.stringify({ game, challenges: reports }));
  }
  printRow('Challenge', 'mask', 'won with', 'takings', 'waves');
  for (const each of challenges) {
    const { won, attempts } = tryChallenge(MASK_NIGHT, each);
    const { build, takings } = attempts.at(-1)!;
    const waves = `  ${attempts.map((attempt) => attempt.waves).join(' ')}`;
    printRow(each.id, each.mask, won ? build : 'NONE', won ? takings : '-', waves);
  }
}
