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

/**
 * Ids are stored in saves. They are listed in about the order in which they come, which `sim --career` shows.
 * The count of nights paces the first ten, so that luck cannot leave one empty. Later goals lie about a night apart.
 */
export const FEATS = {
  firstTable: { measure: 'total.served', goal: 10, picture: 'portrait-diner' },
  firstBoss: { measure: 'bosses', goal: 1, picture: 'portrait-starved' },
  dawn: { measure: 'total.dawns', goal: 1, picture: 'face-zhongKui' },
  twoNights: { measure: 'total.nights', goal: 2, picture: 'lantern' },
  threeNights: { measure: 'total.nights', goal: 3, picture: 'dish-stinkyTofu' },
  dishes: { measure: 'total.dishes', goal: 140, picture: 'face-earthGod' },
  fourNights: { measure: 'total.nights', goal: 4, picture: 'cart-neonSign-1' },
  tenWaves: { measure: 'total.lateNights', goal: 4, picture: 'face-farSight' },
  fiveNights: { measure: 'total.nights', goal: 5, picture: 'upgrade-firecrackers' },
  sixNights: { measure: 'total.nights', goal: 6, picture: 'dish-bubbleTea' },
  sevenNights: { measure: 'total.nights', goal: 7, picture: 'dish-bloodCake' },
  blocks: { measure: 'total.blocks', goal: 20, picture: 'face-granny' },
  eightNights: { measure: 'total.nights', goal: 8, picture: 'cart-bench-1' },
  nineNights: { measure: 'total.nights', goal: 9, picture: 'upgrade-mallet' },
  tenNights: { measure: 'total.nights', goal: 10, picture: 'upgrade-charcoal' },
  fullMenu: { measure: 'total.fullMenus', goal: 11, picture: 'dish-platter' },
  markets: { measure: 'total.markets', goal: 35, picture: 'cart-barker-1' },
  moves: { measure: 'total.moves', goal: 400, picture: 'upgrade-templeDrum' },
  cleanWaves: { measure: 'total.cleanWaves', goal: 180, picture: 'upgrade-oldHand' },
  charms: { measure: 'total.charmsBought', goal: 9, picture: 'upgrade-moonBlocks' },
  fifteenNights: { measure: 'total.nights', goal: 15, picture: 'upgrade-lanternRing' },
  kills: { measure: 'total.kills', goal: 8000, picture: 'portrait-ghost' },
  longHaul: { measure: 'total.waves', goal: 230, picture: 'upgrade-slippers' },
  twists: { measure: 'total.twists', goal: 50, picture: 'twist-rain' },
  twentyNights: { measure: 'total.nights', goal: 20, picture: 'upgrade-megaphone' },
  earlyRiser: { measure: 'total.dawns', goal: 16, picture: 'upgrade-beehive' },
  unmasked: { measure: 'total.unmasked', goal: 95, picture: 'portrait-paperFace' },
  recipeBook: { measure: 'total.evolutions', goal: 23, picture: 'upgrade-snowRoll' },
  courses: { measure: 'total.courses', goal: 135, picture: 'upgrade-buffet' },
  goldMine: { measure: 'total.tips', goal: 75_000, picture: 'tips' },
  banquet: { measure: 'total.banquet', goal: 17, picture: 'upgrade-banquet' },
  handReloads: { measure: 'total.handReloads', goal: 1250, picture: 'upgrade-freshBatch' },
  fullHouse: { measure: 'total.served', goal: 4400, picture: 'cart-grocer-1' },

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
