import type { UpgradeId } from '../ids';

/** For each thing that is counted in a night, the cards that are credited with it from the time they are taken. */
export const CARDS_BY_DEED = {
  platterTips: ['buffet', 'thunderFeast'],
  stinkyTofuTips: ['chili', 'hellTofu'],
  bubbleTeaTips: ['coconut', 'pearlStorm'],
  bloodCakeTips: ['cilantro', 'snowRoll'],
  dishes: ['discount', 'longFast', 'secondHelping', 'madeToOrder'],
  omeletteDamage: ['fastEater', 'goldenOmelette'],
  shots: ['bigEater', 'firecrackers', 'twinSteamer'],
  hits: ['skewer', 'pinball', 'mallet'],
  reloads: ['soHungry', 'lastBite', 'freshBatch'],
  damage: ['jumbo', 'oldHand', 'fullPantry', 'soldOut', 'banquet'],
  luckyHits: ['moonBlocks'],
  burnDamage: ['charcoal', 'palmFan'],
  blastDamage: ['popRice', 'hotOil', 'wokHei', 'skyLantern'],
  rocketDamage: ['beehive'],
  zapDamage: ['racket'],
  slipperDamage: ['slippers'],
  bunDamage: ['apprentice', 'megaphone'],
  biteDamage: ['marketDog'],
  lanternDamage: ['lanternRing'],
  frozen: ['shavedIce', 'icePick'],
  stopped: ['aiyu'],
  blocks: ['doggyBag'],
  food: ['leftovers', 'restock', 'luckyCat'],
  moves: ['encore', 'templeDrum'],
} as const satisfies Record<string, readonly UpgradeId[]>;

export type CardDeed = keyof typeof CARDS_BY_DEED;

export function deedOfCard(id: UpgradeId): CardDeed | undefined {
  return (Object.keys(CARDS_BY_DEED) as CardDeed[]).find((deed) =>
    CARDS_BY_DEED[deed].some((card) => card === id),
  );
}
