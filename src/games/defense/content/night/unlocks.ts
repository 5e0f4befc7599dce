import type { FeatId } from './feats';

/**
 * The cards, carts and charms that each feat opens. All others are open from the first night, and among those are
 * some of the strongest, and some of every school. Both cards of a recipe open together. A mask names its own feat.
 */
export const UNLOCKS: Readonly<Partial<Record<FeatId, readonly string[]>>> = {
  firstTable: ['iceCart'],
  twoNights: ['aiyu', 'echo'],
  fullMenu: ['luckyCat'],
  fourNights: ['neonSign'],
  charms: ['ladder'],
  kills: ['firecrackers'],
  sixNights: ['coconut', 'pinball'],
  twists: ['templeDrum'],
  eightNights: ['restock', 'roundTable'],
  fullHouse: ['grocer'],
  longHaul: ['mallet'],
  tenNights: ['fastEater', 'popRice'],
  handReloads: ['freshBatch', 'jumbo'],
  unmasked: ['moonBlocks'],
  courses: ['momentum'],
  cleanWaves: ['hotOil', 'safekeeping'],
  moves: ['encore', 'slowFood'],
  markets: ['cartwright'],
  fifteenNights: ['skyLantern', 'emptyStall'],
  goldMine: ['oldHand', 'coinShot'],
  recipeBook: ['secondHelping', 'soldOut'],
  earlyRiser: ['beehive', 'lanternRing'],
  banquet: ['bouncer'],
  twentyNights: ['megaphone', 'discount'],
};
