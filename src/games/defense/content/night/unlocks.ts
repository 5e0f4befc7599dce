import type { FeatId } from './feats';

/**
 * The cards, carts and charms that each feat opens. All others are open from the first night, and among those are
 * some of the strongest, and some of every school. Both cards of a recipe open together. A mask names its own feat.
 */
export const UNLOCKS: Readonly<Partial<Record<FeatId, readonly string[]>>> = {
  firstTable: ['iceCart'],
  twoNights: ['aiyu', 'echo'],
  threeNights: ['luckyCat'],
  fourNights: ['neonSign'],
  fiveNights: ['firecrackers'],
  sixNights: ['coconut', 'pinball'],
  sevenNights: ['templeDrum', 'ladder'],
  eightNights: ['restock', 'roundTable'],
  nineNights: ['grocer', 'mallet'],
  tenNights: ['chili', 'charcoal'],
  fullMenu: ['freshBatch', 'jumbo'],
  markets: ['cartwright'],
  moves: ['encore'],
  cleanWaves: ['safekeeping'],
  charms: ['moonBlocks'],
  fifteenNights: ['skyLantern'],
  kills: ['hotOil'],
  longHaul: ['momentum', 'slowFood'],
  twists: ['emptyStall'],
  twentyNights: ['discount'],
  earlyRiser: ['beehive'],
  unmasked: ['lanternRing'],
  recipeBook: ['secondHelping'],
  courses: ['soldOut'],
  goldMine: ['coinShot'],
  banquet: ['bouncer'],
  handReloads: ['oldHand'],
  fullHouse: ['megaphone'],
};
