import { MAX_SEED, Random } from '../../../kernel/Random';
import type { CardId } from '../content/cards';
import { SHIELDS, type Difficulty } from '../content/difficulties';
import { HEROES } from '../content/heroes';
import { ATTACK_ITEMS, VILLAGE_ITEMS } from '../content/items';
import { MONSTERS } from '../content/monsters';
import { HAND_SIZE, MARKET, MONSTER_DECK, PILES, RANKS, STARTING_DECK, STONE } from '../content/setup';
import { freshTurn, type Game, type Piece } from './game';
import { draw } from './piles';

/** Lettered, so that they differ from the supply's, which are numbered. */
function copies(id: CardId, count: number): Piece[] {
  return Array.from({ length: count }, (_, index): Piece => `${id}#${String.fromCharCode(97 + index)}`);
}

function stockMarket(random: Random): Pick<Game, 'market' | 'supply'> {
  const basics = Object.keys(STARTING_DECK) as CardId[];
  const heroes = random.shuffled(
    HEROES.filter(({ hero }) => hero!.level === 1),
    MARKET.heroes,
  );
  const items = [
    ...random.shuffled(ATTACK_ITEMS, MARKET.attackItems),
    ...random.shuffled(VILLAGE_ITEMS, MARKET.villageItems),
  ];
  const lines = HEROES.filter(({ hero }) => heroes.some((first) => first.hero!.series === hero!.series));
  return {
    market: [...basics, ...[...heroes, ...items].map(({ id }) => id)],
    supply: Object.fromEntries([
      ...basics.map((id) => [id, PILES.basic]),
      ...lines.map(({ id, hero }) => [id, PILES.hero[hero!.level]]),
      ...items.map(({ id }) => [id, PILES.item]),
    ]),
  };
}

export function createGame(seed: number, difficulty: Difficulty): Game {
  const random = new Random(seed);
  const market = stockMarket(random);
  const monsters = MONSTER_DECK.tiers.flatMap((tier) => {
    const pool = MONSTERS.filter(({ monster }) => monster!.tier === tier).flatMap(({ id }) =>
      copies(id, MONSTER_DECK.copies),
    );
    return random.shuffled(pool, MONSTER_DECK.eachTier);
  });
  const game: Game = {
    difficulty,
    turn: 1,
    phase: 'choose',
    ending: null,
    shield: SHIELDS[difficulty],
    xp: 0,
    bank: 0,
    toDiscard: 0,
    now: freshTurn(),
    carrier: random.pick(monsters.slice(-STONE.amongLast)),
    hall: monsters.slice(0, RANKS.length),
    monsterDeck: monsters.slice(RANKS.length),
    trophies: [],
    escaped: [],
    ...market,
    deck: random.shuffled(
      Object.entries(STARTING_DECK).flatMap(([id, count]) => copies(id as CardId, count)),
    ),
    hand: [],
    discards: [],
    destroyed: [],
    luck: random.between(0, MAX_SEED),
    reveals: 0,
    log: [{ what: 'turn', count: 1 }],
  };
  draw(game, HAND_SIZE);
  return game;
}
