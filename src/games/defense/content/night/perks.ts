/** How a number reads to a player: a `factor` of 1.25 is 125%. */
export type Unit = 'plain' | 'factor' | 'percent' | 'seconds';

export interface Perk {
  /** The value at which it does nothing. */
  readonly idle: number;
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
  readonly unit: Unit;
}

const FACTOR: Perk = { idle: 1, least: 0.1, most: 1000, unit: 'factor' };
const AMOUNT: Perk = { idle: 0, least: 0, most: 10_000, unit: 'plain' };
const COUNT: Perk = { ...AMOUNT, most: 40, whole: true };
const BONUS: Perk = { ...AMOUNT, unit: 'percent' };
const CHANCE: Perk = { ...BONUS, most: 90 };
const SECONDS: Perk = { ...AMOUNT, most: 60, unit: 'seconds' };
const DISTANCE: Perk = { ...AMOUNT, idle: 10_000, least: 100 };

/** The stats that only Mask Night's cards, masks, twists and difficulties move. */
export const PERKS = {
  power: FACTOR,
  fireRate: { ...FACTOR, most: 5 },
  footSpeed: { ...FACTOR, most: 3 },
  pierce: COUNT,
  barrels: { ...COUNT, most: 4 },
  bounces: COUNT,
  lastRound: FACTOR,
  freshRounds: COUNT,
  stillBonus: BONUS,
  critChance: CHANCE,
  knockback: AMOUNT,

  burn: AMOUNT,
  burnSpread: AMOUNT,
  popDamage: AMOUNT,
  rockets: COUNT,

  freezeChance: CHANCE,
  frozenBonus: BONUS,
  jellySlow: CHANCE,

  keepChance: CHANCE,
  scrapDamage: AMOUNT,
  restock: { ...COUNT, most: 6 },
  oilDamage: AMOUNT,
  pantryBonus: BONUS,
  farewellDamage: AMOUNT,
  extraLives: { ...COUNT, least: -4, most: 3 },

  freeRounds: COUNT,
  luckyChance: CHANCE,
  wokDamage: AMOUNT,
  helpingSeconds: SECONDS,
  soldOutBonus: BONUS,
  encoreSeconds: SECONDS,
  banquetBonus: BONUS,

  zapDamage: AMOUNT,
  slipperDamage: AMOUNT,
  moveRate: { ...FACTOR, most: 10 },
  apprentices: { ...COUNT, most: 5 },
  dogDamage: AMOUNT,
  lanterns: { ...COUNT, most: 8 },
  helperRate: { ...FACTOR, most: 10 },

  // Evolutions.
  chainStun: SECONDS,
  tofuPierce: COUNT,
  tofuBurn: AMOUNT,
  pearlBounces: COUNT,
  cakeFreeze: SECONDS,
  cakePower: FACTOR,
  omeletteDamage: AMOUNT,
  killsDiscount: { ...COUNT, most: 25 },

  // Masks.
  roundsPerStreet: AMOUNT,
  closeBonus: BONUS,
  shotRange: DISTANCE,
  growSeconds: SECONDS,
  plainPower: FACTOR,
  blockBonus: BONUS,
  farBonus: BONUS,
  swallowBelow: CHANCE,
  dropLoss: CHANCE,

  // Twists and difficulties.
  enemyHp: FACTOR,
  enemyPace: { ...FACTOR, most: 3 },
  formationRate: { ...FACTOR, most: 3 },
  bossRate: { ...FACTOR, most: 3 },
  sightRange: DISTANCE,
} as const satisfies Record<string, Perk>;

export type PerkId = keyof typeof PERKS;
