import type { Achievement } from '../../../../kernel/achievements';

/** What is counted during one night. */
export const TALLIES = [
  'dishes',
  'blocks',
  'unmasked',
  'foodRecovered',
  'bosses',
  'movesFoiled',
  'moves',
  'handReloads',
  'cleanWaves',
  'twists',
  'stock',
  'courses',
  'banquet',
  'charmsBought',
  'markets',
] as const;
export type TallyId = (typeof TALLIES)[number];

export type NightMeasure =
  | TallyId
  | 'waves'
  | 'kills'
  | 'served'
  | 'tips'
  | 'evolutions'
  /** These are 1 once the night has come that far. */
  | 'nights'
  | 'lateNights'
  | 'fullMenus'
  | 'dawns'
  /** These are 0 until dawn. */
  | 'dawnDifficulty'
  | 'dawnUnharmed'
  | 'dawnDaily';

/** The waves to clear for a night to count among `nights`, and among `lateNights`. */
export const COUNTS_FROM_WAVE = { nights: 3, lateNights: 10 };

/** The measures that are added up over a career. Ids are stored in saves. */
export const COUNTS = [
  'nights',
  'lateNights',
  'fullMenus',
  'dawns',
  'waves',
  'kills',
  'served',
  'tips',
  'evolutions',
  'dishes',
  'blocks',
  'unmasked',
  'movesFoiled',
  'moves',
  'handReloads',
  'cleanWaves',
  'twists',
  'courses',
  'banquet',
  'charmsBought',
  'markets',
] as const satisfies NightMeasure[];
export type CountId = (typeof COUNTS)[number];
export type Counts = Partial<Record<CountId, number>>;

export type CareerMeasure = `total.${CountId}` | 'dawnMasks' | 'challengesWon' | 'daysRunning';

export interface Feat extends Achievement<NightMeasure | CareerMeasure> {
  readonly picture: string;
}

/** Ids are stored in saves. They are listed in about the order in which they come, which `sim --career` shows. */
export const FEATS = {
  firstTable: { measure: 'total.served', goal: 10, picture: 'portrait-diner' },
  firstBoss: { measure: 'bosses', goal: 1, picture: 'portrait-starved' },
  dawn: { measure: 'total.dawns', goal: 1, picture: 'face-zhongKui' },
  twoNights: { measure: 'total.nights', goal: 2, picture: 'lantern' },
  fullMenu: { measure: 'total.fullMenus', goal: 3, picture: 'dish-platter' },
  dishes: { measure: 'total.dishes', goal: 140, picture: 'face-earthGod' },
  fourNights: { measure: 'total.nights', goal: 4, picture: 'cart-neonSign-1' },
  charms: { measure: 'total.charmsBought', goal: 8, picture: 'upgrade-moonBlocks' },
  tenWaves: { measure: 'total.lateNights', goal: 5, picture: 'face-farSight' },
  kills: { measure: 'total.kills', goal: 2600, picture: 'portrait-ghost' },
  sixNights: { measure: 'total.nights', goal: 6, picture: 'dish-bubbleTea' },
  twists: { measure: 'total.twists', goal: 19, picture: 'twist-rain' },
  blocks: { measure: 'total.blocks', goal: 20, picture: 'face-granny' },
  eightNights: { measure: 'total.nights', goal: 8, picture: 'cart-bench-1' },
  fullHouse: { measure: 'total.served', goal: 1800, picture: 'cart-grocer-1' },
  longHaul: { measure: 'total.waves', goal: 121, picture: 'upgrade-slippers' },
  tenNights: { measure: 'total.nights', goal: 10, picture: 'dish-omelette' },
  handReloads: { measure: 'total.handReloads', goal: 600, picture: 'upgrade-freshBatch' },
  unmasked: { measure: 'total.unmasked', goal: 55, picture: 'portrait-paperFace' },
  courses: { measure: 'total.courses', goal: 80, picture: 'upgrade-buffet' },
  cleanWaves: { measure: 'total.cleanWaves', goal: 215, picture: 'upgrade-oldHand' },
  moves: { measure: 'total.moves', goal: 670, picture: 'upgrade-templeDrum' },
  markets: { measure: 'total.markets', goal: 54, picture: 'cart-barker-1' },
  fifteenNights: { measure: 'total.nights', goal: 15, picture: 'upgrade-lanternRing' },
  goldMine: { measure: 'total.tips', goal: 48_000, picture: 'tips' },
  recipeBook: { measure: 'total.evolutions', goal: 22, picture: 'upgrade-snowRoll' },
  earlyRiser: { measure: 'total.dawns', goal: 13, picture: 'upgrade-beehive' },
  banquet: { measure: 'total.banquet', goal: 3, picture: 'upgrade-banquet' },
  twentyNights: { measure: 'total.nights', goal: 20, picture: 'upgrade-megaphone' },

  // These open nothing.
  fullStalls: { measure: 'stock', goal: 18, picture: 'upgrade-fullPantry' },
  evolution: { measure: 'evolutions', goal: 1, picture: 'upgrade-hellTofu' },
  twoEvolutions: { measure: 'evolutions', goal: 2, picture: 'upgrade-goldenOmelette' },
  foodRecovered: { measure: 'foodRecovered', goal: 2, picture: 'portrait-thief' },
  movesFoiled: { measure: 'total.movesFoiled', goal: 40, picture: 'portrait-frenzied' },
  unharmed: { measure: 'dawnUnharmed', goal: 1, picture: 'upgrade-skyLantern' },
  daily: { measure: 'dawnDaily', goal: 1, picture: 'twist-rush' },
  wholeWeek: { measure: 'daysRunning', goal: 7, picture: 'streak' },
  endless: { measure: 'waves', goal: 20, picture: 'portrait-baby' },
  hottest: { measure: 'dawnDifficulty', goal: 5, picture: 'upgrade-chili' },
  allMasks: { measure: 'dawnMasks', goal: 6, picture: 'upgrade-encore' },
  allChallenges: { measure: 'challengesWon', goal: 12, picture: 'upgrade-luckyCat' },
} as const satisfies Record<string, Feat>;

export type FeatId = keyof typeof FEATS;
export const FEAT_IDS = Object.keys(FEATS) as FeatId[];
