import { median } from '../../../kernel/median';
import { Random } from '../../../kernel/Random';
import type { CardId } from '../content/record';
import type { Difficulty } from '../content/difficulties';
import type { RuleSet } from '../content/ruleSet';
import { NEWEST_RULES } from '../content/ruleSets';
import { createGame } from '../rules/createGame';
import { cardById, scoreOf, type Action, type Ending, type Game } from '../rules/game';
import { play } from '../rules/reducer';
import { legalActions, type Bot } from './legal';
import { sensibleBot } from './sensible';

/** The hero line that the sensible bot builds on. The market's order is random, so each gets its share of games. */
function lineOf(game: Game): CardId {
  return game.market.find((id) => cardById(game, id).hero?.level === 1)!;
}

export const BOTS = {
  random: (_: Game, seed: number): Bot => {
    const random = new Random(seed);
    return (game) => random.pick(legalActions(game));
  },
  sensible: (start: Game): Bot => sensibleBot(lineOf(start)),
};
export type BotName = keyof typeof BOTS;

function sightOf(game: Game): Game {
  const carrier = game.hall.includes(game.carrier) ? game.carrier : 'rat#unseen';
  return { ...game, luck: 0, deck: game.deck.toSorted(), monsterDeck: game.monsterDeck.toSorted(), carrier };
}

export function playOut(
  name: BotName,
  seed: number,
  difficulty: Difficulty,
  rules: RuleSet = NEWEST_RULES,
): { game: Game; actions: Action[] } {
  let game = createGame(rules, seed, difficulty);
  const [bot, actions] = [BOTS[name](game, seed), [] as Action[]];
  while (game.phase !== 'over') {
    const action = bot(sightOf(game));
    const next = play(game, action);
    if (next === game)
      throw new Error(`The ${name} bot's action was refused on seed ${seed}: ${JSON.stringify(action)}`);
    actions.push(action);
    game = next;
  }
  return { game, actions };
}

export interface Summary {
  games: number;
  winRate: number;
  turns: { median: number };
  actions: { median: number };
  score: { median: number };
}

export interface Report extends Summary {
  endings: Record<Ending, number>;
  /** By the hero line that was first in the market. */
  byLine: Record<string, Summary>;
  /** By each item that was in the market. */
  byItem: Record<string, Summary>;
}

type Played = ReturnType<typeof playOut>;

function summaryOf(played: readonly Played[]): Summary {
  const typical = (of: (each: Played) => number): { median: number } => ({
    median: median(played.map(of)),
  });
  return {
    games: played.length,
    winRate: played.filter(({ game }) => game.ending === 'victory').length / played.length,
    turns: typical(({ game }) => game.turn),
    actions: typical(({ actions }) => actions.length),
    score: typical(({ game }) => scoreOf(game).total),
  };
}

export function reportOn(name: BotName, seeds: readonly number[], difficulty: Difficulty): Report {
  const played = seeds.map((seed) => playOut(name, seed, difficulty));
  const by = (keysOf: (game: Game) => string[]): Record<string, Summary> => {
    const keys = [...new Set(played.flatMap(({ game }) => keysOf(game)))].toSorted();
    return Object.fromEntries(
      keys.map((key) => [key, summaryOf(played.filter(({ game }) => keysOf(game).includes(key)))]),
    );
  };
  const count = (ending: Ending): number => played.filter(({ game }) => game.ending === ending).length;
  return {
    ...summaryOf(played),
    endings: { victory: count('victory'), stoneLost: count('stoneLost'), villageFell: count('villageFell') },
    byLine: by((game) => [cardById(game, lineOf(game)).hero!.series]),
    byItem: by((game) =>
      game.market.filter((id) => !cardById(game, id).hero && !cardById(game, id).subTypes.includes('Basic')),
    ),
  };
}
