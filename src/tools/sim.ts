import { fail, readOptions, wholeNumber } from './cli';
import { simulateCareer, simulateChallenges, simulateStartingHalf } from './sim/afterANight';
import { simulateCards } from './sim/cards';
import { simulateClassic } from './sim/classic';
import { simulateInn } from './sim/inn';
import { simulateMasks } from './sim/masks';

const GAMES = new Map([
  ['defense', simulateClassic],
  ['masks', simulateMasks],
  ['cards', simulateCards],
  ['inn', simulateInn],
]);
const GAME_NAMES = [...GAMES.keys()].join(', ');

const USAGE = `Usage: npm run -s sim -- [--game G] [--bot NAME] [--runs N] [--seed N] [--difficulty N] [--years N] [--study | --career | --starting-half | --challenges] [--only ID] [--json]

  --game G        ${GAME_NAMES} (default defense).
  --bot NAME      For defense: casual, expert or expert-no-cooking.
                  For masks: blind, masher, casual, attentive or expert. With one choice changed:
                  attentive-no-orders, -at-wall, -no-buying or -no-carts; expert-at-gate, -at-stalls or -endless.
                  For cards: random or sensible. For inn: idle or sensible.
                  Left out: the main ones in the table; casual or sensible in JSON.
  --runs N        How many seeds (default 200, or 1 for inn).
  --seed N        The first seed (default 1).
  --difficulty N  For masks: 1 to 5 (default 1). For cards: easy, normal (default) or hard.
  --years N       For inn: 1 to 100 (default 4).
  --study         Measure what each dish, upgrade, card or cart adds to the expert's waves.
  --career        For masks: play a new player's nights, one a seed, until all is open. The bot is attentive.
  --starting-half For masks: play every seed with only what a new player has. The bot is attentive.
  --challenges    For masks: try the expert's builds on each challenge night, until one wins.
                  With --bot, count dawns: the expert plays every build, and another bot --runs times.
  --only ID       Study one of Classic's dishes or upgrades, such as fastEater, or try one challenge.
                  For masks with --study: play each seed with and without these cards or charms, such as wokHei,magnet.
  --json          Print one JSON object instead of a table.`;

const {
  game,
  bot,
  runs,
  seed,
  difficulty,
  years,
  study = false,
  career,
  'starting-half': startingHalf,
  challenges,
  only,
  json = false,
} = readOptions(USAGE, {
  game: { type: 'string', default: 'defense' },
  bot: { type: 'string' },
  runs: { type: 'string' },
  seed: { type: 'string', default: '1' },
  difficulty: { type: 'string' },
  years: { type: 'string' },
  study: { type: 'boolean' },
  career: { type: 'boolean' },
  'starting-half': { type: 'boolean' },
  challenges: { type: 'boolean' },
  only: { type: 'string' },
  json: { type: 'boolean' },
});
const simulate = GAMES.get(game) ?? fail(`There is no game "${game}". The games are: ${GAME_NAMES}.`);
if (years !== undefined && game !== 'inn') fail('--years goes only with --game inn.');
const firstSeed = wholeNumber('--seed', seed, 0, 4_000_000_000);
const seeds = Array.from(
  { length: wholeNumber('--runs', runs ?? (game === 'inn' ? '1' : '200'), 1, 100_000) },
  (_, index) => firstSeed + index,
);
const asked = [
  career && simulateCareer,
  startingHalf && simulateStartingHalf,
  challenges && simulateChallenges,
].filter((each) => typeof each === 'function');
if (asked.length > 1) fail('Give only one of --career, --starting-half and --challenges.');
const chosen = asked[0] ?? simulate;
chosen({ game, bot, seeds, study, only, difficulty, years, json });
