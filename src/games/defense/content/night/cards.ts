import { add, multiply } from '../effects';
import type { UpgradeId } from '../ids';
import type { Upgrade } from '../upgrades';

/** Mask Night's deck. Classic's nine upgrades are in it, with numbers of their own. */
export const CARDS: Readonly<Record<UpgradeId, Upgrade>> = {
  jumbo: { pool: 'common', school: 'cannon', maxStacks: 4, effects: [add('power', 0.2)] },
  firecrackers: { pool: 'common', school: 'cannon', maxStacks: 3, effects: [add('fireRate', 0.3)] },
  skewer: { pool: 'rare', school: 'cannon', maxStacks: 2, effects: [add('pierce', 1)] },
  lastBite: { pool: 'common', school: 'cannon', maxStacks: 3, effects: [add('lastRound', 4)] },
  freshBatch: { pool: 'common', school: 'cannon', maxStacks: 2, effects: [add('freshRounds', 3)] },
  oldHand: { pool: 'common', school: 'cannon', maxStacks: 3, effects: [add('stillBonus', 50)] },
  moonBlocks: { pool: 'rare', school: 'cannon', maxStacks: 3, effects: [add('critChance', 18)] },
  pinball: { pool: 'rare', school: 'cannon', maxStacks: 2, effects: [add('bounces', 1)] },
  twinSteamer: { pool: 'legendary', school: 'cannon', maxStacks: 2, effects: [add('barrels', 2)] },
  bigEater: {
    pool: 'common',
    school: 'cannon',
    maxStacks: 3,
    effects: [add('magazine', 10), add('buffSeconds', 1)],
  },
  soHungry: { pool: 'common', school: 'cannon', maxStacks: 2, effects: [multiply('reloadSeconds', 0.65)] },

  charcoal: { pool: 'common', school: 'fire', maxStacks: 4, effects: [add('burn', 1)] },
  chili: { pool: 'common', school: 'fire', maxStacks: 3, effects: [add('tofuDamage', 1.5)] },
  fastEater: {
    pool: 'common',
    school: 'fire',
    maxStacks: 2,
    effects: [add('omeletteBonus', 10), add('killsDiscount', 5)],
  },
  palmFan: { pool: 'rare', school: 'fire', maxStacks: 2, effects: [add('burnSpread', 220), add('burn', 1)] },
  popRice: { pool: 'rare', school: 'fire', maxStacks: 3, effects: [add('popDamage', 2)] },
  beehive: { pool: 'legendary', school: 'fire', maxStacks: 2, effects: [add('rockets', 8)] },

  shavedIce: { pool: 'common', school: 'ice', maxStacks: 3, effects: [add('freezeChance', 20)] },
  aiyu: { pool: 'common', school: 'ice', maxStacks: 2, effects: [add('jellySlow', 30)] },
  mallet: { pool: 'common', school: 'ice', maxStacks: 3, effects: [add('knockback', 35)] },
  cilantro: {
    pool: 'common',
    school: 'ice',
    maxStacks: 3,
    effects: [add('homingRange', 0.5), add('cakePower', 1.5)],
  },
  icePick: {
    pool: 'rare',
    school: 'ice',
    maxStacks: 3,
    effects: [add('frozenBonus', 80), add('freezeChance', 10)],
  },

  doggyBag: { pool: 'common', school: 'crates', maxStacks: 2, effects: [add('keepChance', 40)] },
  leftovers: {
    pool: 'common',
    school: 'crates',
    maxStacks: 3,
    effects: [add('scrapDamage', 20), add('luckyChance', 6)],
  },
  restock: { pool: 'common', school: 'crates', maxStacks: 2, effects: [add('restock', 2)] },
  hotOil: { pool: 'rare', school: 'crates', maxStacks: 3, effects: [add('oilDamage', 15)] },
  fullPantry: { pool: 'rare', school: 'crates', maxStacks: 3, effects: [add('pantryBonus', 6)] },
  skyLantern: {
    pool: 'rare',
    school: 'crates',
    maxStacks: 2,
    effects: [add('extraLives', 1), add('farewellDamage', 20)],
  },

  coconut: { pool: 'common', school: 'kitchen', maxStacks: 3, effects: [add('teaPellets', 2)] },
  longFast: { pool: 'common', school: 'kitchen', maxStacks: 3, effects: [add('buffSeconds', 2)] },
  madeToOrder: { pool: 'common', school: 'kitchen', maxStacks: 2, effects: [add('freeRounds', 12)] },
  luckyCat: { pool: 'common', school: 'kitchen', maxStacks: 3, effects: [add('luckyChance', 12)] },
  wokHei: { pool: 'common', school: 'kitchen', maxStacks: 3, effects: [add('wokDamage', 4)] },
  discount: { pool: 'rare', school: 'kitchen', maxStacks: 1, effects: [add('portion', -1)] },
  buffet: {
    pool: 'rare',
    school: 'kitchen',
    maxStacks: 2,
    effects: [add('chainTargets', 2), add('chainKeptPercent', 15)],
  },
  secondHelping: { pool: 'rare', school: 'kitchen', maxStacks: 2, effects: [add('helpingSeconds', 0.2)] },
  soldOut: { pool: 'rare', school: 'kitchen', maxStacks: 2, effects: [add('soldOutBonus', 20)] },
  encore: { pool: 'rare', school: 'kitchen', maxStacks: 2, effects: [add('encoreSeconds', 4)] },
  banquet: { pool: 'legendary', school: 'kitchen', maxStacks: 1, effects: [add('banquetBonus', 12)] },

  racket: { pool: 'common', school: 'helpers', maxStacks: 3, effects: [add('zapDamage', 2)] },
  slippers: {
    pool: 'common',
    school: 'helpers',
    maxStacks: 3,
    effects: [add('slipperDamage', 3), add('footSpeed', 0.1)],
  },
  templeDrum: { pool: 'common', school: 'helpers', maxStacks: 3, effects: [add('moveRate', 0.75)] },
  apprentice: { pool: 'common', school: 'helpers', maxStacks: 4, effects: [add('apprentices', 1)] },
  marketDog: { pool: 'rare', school: 'helpers', maxStacks: 3, effects: [add('dogDamage', 4)] },
  lanternRing: { pool: 'rare', school: 'helpers', maxStacks: 3, effects: [add('lanterns', 2)] },
  megaphone: {
    pool: 'legendary',
    school: 'helpers',
    maxStacks: 2,
    effects: [add('helperRate', 0.7), add('apprentices', 1)],
  },

  thunderFeast: {
    pool: 'evolution',
    school: 'helpers',
    evolves: { dish: 'platter', recipe: ['buffet', 'racket'] },
    maxStacks: 1,
    effects: [add('chainStun', 0.8), add('chainTargets', 3)],
  },
  hellTofu: {
    pool: 'evolution',
    school: 'fire',
    evolves: { dish: 'stinkyTofu', recipe: ['chili', 'charcoal'] },
    maxStacks: 1,
    effects: [add('tofuBurn', 10), add('tofuPierce', 10)],
  },
  pearlStorm: {
    pool: 'evolution',
    school: 'cannon',
    evolves: { dish: 'bubbleTea', recipe: ['coconut', 'pinball'] },
    maxStacks: 1,
    effects: [add('pearlBounces', 3), add('teaPellets', 4)],
  },
  snowRoll: {
    pool: 'evolution',
    school: 'ice',
    evolves: { dish: 'bloodCake', recipe: ['cilantro', 'shavedIce'] },
    maxStacks: 1,
    effects: [add('cakeFreeze', 1.5), add('cakePower', 3)],
  },
  goldenOmelette: {
    pool: 'evolution',
    school: 'fire',
    evolves: { dish: 'omelette', recipe: ['fastEater', 'popRice'] },
    maxStacks: 1,
    effects: [add('omeletteDamage', 35), add('killsDiscount', 10)],
  },
};

export const DEALING = {
  /** How likely each rarity is. After a boss, no common card is dealt. */
  weights: { common: 6, rare: 3.5, legendary: 1.5 },
  /** Each card owned in a school adds this share to the weight of its cards. */
  schoolPull: 0.5,
  /** Owning one half of a recipe multiplies the weight of the other. */
  recipePull: 3,
  rerolls: 3,
  rerollsPerBoss: 1,
};
