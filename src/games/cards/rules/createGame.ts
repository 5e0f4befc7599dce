import { MAX_SEED, Random } from '../../../kernel/Random';
import type { Difficulty } from '../content/difficulties';
import type { CardId } from '../content/record';
import type { RuleSet, Shelf } from '../content/ruleSet';
import { freshTurn, type Game, type Piece } from './game';
import { draw } from './piles';

/** Lettered, so that they differ from the supply's, which are numbered. */
function copies(id: CardId, count: number): Piece[] {
  return Array.from({ length: count }, (_, index): Piece => `${id}#${String.fromCharCode(97 + index)}`);
}

function stockMarket(rules: RuleSet, random: Random): Pick<Game, 'market' | 'supply'> {
  const { cards, market, pileSizes } = rules;
  const pick = ({ from, piles }: Shelf): CardId[] => random.shuffled(from, piles);
  const basics = Object.keys(rules.startingDeck) as CardId[];
  const heroes = pick(market.heroes);
  const items = [...pick(market.attackItems), ...pick(market.villageItems)];
  const series = heroes.map((id) => cards[id]!.hero!.series);
  const lines = Object.values(cards).filter(({ hero }) => hero && series.includes(hero.series));
  return {
    market: [...basics, ...heroes, ...items],
    supply: Object.fromEntries([
      ...basics.map((id) => [id, pileSizes.basic]),
      ...lines.map(({ id, hero }) => [id, pileSizes.hero[hero!.level]]),
      ...items.map((id) => [id, pileSizes.item]),
    ]),
  };
}

function stackMonsters({ cards, monsterDeck }: RuleSet, random: Random): Piece[] {
  return monsterDeck.tiers.flatMap((tier) => {
    const pool = monsterDeck.from
      .filter((id) => cards[id]!.monster!.tier === tier)
      .flatMap((id) => copies(id, monsterDeck.copies));
    return random.shuffled(pool, monsterDeck.eachTier);
  });
}

export function createGame(rules: RuleSet, seed: number, difficulty: Difficulty): Game {
  const random = new Random(seed);
  const market = stockMarket(rules, random);
  const monsters = stackMonsters(rules, random);
  const game: Game = {
    rules,
    difficulty,
    turn: 1,
    phase: 'choose',
    ending: null,
    shield: rules.shields[difficulty],
    xp: 0,
    bank: 0,
    toDiscard: 0,
    now: freshTurn(),
    carrier: random.pick(monsters.slice(-rules.stone.amongLast)),
    hall: monsters.slice(0, rules.ranks.length),
    monsterDeck: monsters.slice(rules.ranks.length),
    trophies: [],
    escaped: [],
    ...market,
    deck: random.shuffled(
      Object.entries(rules.startingDeck).flatMap(([id, count]) => copies(id as CardId, count)),
    ),
    hand: [],
    discards: [],
    destroyed: [],
    luck: random.between(0, MAX_SEED),
    reveals: 0,
    log: [{ what: 'turn', count: 1 }],
  };
  draw(game, rules.handSize);
  return game;
}
