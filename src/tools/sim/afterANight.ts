import type { Bot } from '../../games/defense/bots/bot';
import { careerOf } from '../../games/defense/bots/night/career';
import { tryChallenge } from '../../games/defense/bots/night/challenges';
import { maskOfSeed, NIGHT_BOTS, type NightBotName } from '../../games/defense/bots/night/simulate';
import { EXPERT } from '../../games/defense/bots/night/styles';
import { vendorBot } from '../../games/defense/bots/night/vendor';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../../games/defense/bots/simulate';
import { SCHOOLS } from '../../games/defense/content/night/ids';
import { createRun } from '../../games/defense/rules/createRun';
import type { Challenge } from '../../games/defense/rules/night/definitions';
import { setNightOf, type SetNight } from '../../games/defense/rules/night/setup';
import { ownNight } from '../../games/defense/rules/night/unlocks';
import { MASK_NIGHT } from '../../games/defense/rules/ruleSets';
import { scoreOf } from '../../games/defense/rules/snapshot';
import { fail } from '../cli';
import { chosenBot, percent, printRow, type Request } from './request';

interface Outcome {
  waves: number;
  dawn: boolean;
}

function outcomeOf({ seed, setup }: SetNight, bot: Bot): Outcome {
  const run = createRun(MASK_NIGHT, seed, 1, setup);
  playWithBot(run, bot, LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
  const { waves, night } = scoreOf(run);
  return { waves, dawn: night!.dawn };
}

function dawnsIn(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ dawn }) => dawn).length;
}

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

/** Each seed has the mask that it has in the ordinary table, so only what is locked differs. */
export function simulateStartingHalf(request: Request): void {
  refuseOthers(request, '--starting-half');
  const { game, json, seeds, only } = request;
  if (only !== undefined) fail('--only does not go with --starting-half.');
  const bot = chosenBot(request, NIGHT_BOTS) ?? 'attentive';
  const outcomes = seeds.map((seed) => {
    const choice = { mask: maskOfSeed(MASK_NIGHT, seed), difficulty: 1 } as const;
    const setup = ownNight(MASK_NIGHT, { dawns: {}, feats: [] }, choice);
    return outcomeOf({ seed, setup }, NIGHT_BOTS[bot](seed, MASK_NIGHT));
  });
  const dawnRate = dawnsIn(outcomes) / seeds.length;
  if (json) return console.log(JSON.stringify({ game, bot, runs: seeds.length, dawnRate }));
  printRow(`${seeds.length} seeds`, 'saw dawn');
  printRow(bot, percent(dawnRate));
}

/** The expert plays once with each build. Any other bot plays once a seed, which decides only its own luck. */
function everyTry(challenge: Challenge, name: NightBotName, seeds: readonly number[]): Outcome[] {
  const bots =
    name === 'expert'
      ? SCHOOLS.map((build) => vendorBot({ ...EXPERT, build }, challenge.seed))
      : seeds.map((seed) => NIGHT_BOTS[name](seed, MASK_NIGHT));
  return bots.map((bot) => outcomeOf(setNightOf(challenge), bot));
}

function printEveryTry({ game, json, seeds }: Request, bot: NightBotName, challenges: Challenge[]): void {
  if (json) {
    const reports = challenges.map((each) => ({ id: each.id, tries: everyTry(each, bot, seeds) }));
    return console.log(JSON.stringify({ game, bot, challenges: reports }));
  }
  printRow('Challenge', 'mask', 'dawns', 'waves');
  for (const each of challenges) {
    const tries = everyTry(each, bot, seeds);
    const waves = `       ${tries.map((outcome) => outcome.waves).join(' ')}`;
    printRow(each.id, each.mask, `${dawnsIn(tries)} of ${tries.length}`, waves);
  }
}

export function simulateChallenges(request: Request): void {
  refuseOthers(request, '--challenges');
  const { game, json, only } = request;
  const bot = chosenBot(request, NIGHT_BOTS);
  const challenges = MASK_NIGHT.challenges!.filter(({ id }) => id === (only ?? id));
  if (challenges.length === 0) fail(`There is no challenge "${only}".`);
  if (bot) return printEveryTry(request, bot, challenges);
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
