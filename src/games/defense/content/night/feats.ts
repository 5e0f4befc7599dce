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

export type Measure =
  | TallyId
  | 'waves'
  | 'kills'
  | 'dishKinds'
  | 'evolutions'
  /** These are 0 until dawn. */
  | 'dawnDifficulty'
  | 'dawnUnharmed'
  | 'dawnDaily'
  /** This one counts over all nights. */
  | 'dawnMasks';

export interface Feat extends Achievement<Measure> {
  readonly picture: string;
}

/** Ids are stored in saves. */
export const FEATS = {
  firstBoss: { measure: 'bosses', goal: 1, picture: 'portrait-starved' },
  dishes: { measure: 'dishes', goal: 15, picture: 'face-earthGod' },
  blocks: { measure: 'blocks', goal: 12, picture: 'face-granny' },
  tenWaves: { measure: 'waves', goal: 10, picture: 'face-farSight' },
  dawn: { measure: 'dawnDifficulty', goal: 1, picture: 'face-zhongKui' },
  fullMenu: { measure: 'dishKinds', goal: 5, picture: 'dish-platter' },
  fullStalls: { measure: 'stock', goal: 18, picture: 'upgrade-fullPantry' },
  evolution: { measure: 'evolutions', goal: 1, picture: 'upgrade-hellTofu' },
  twoEvolutions: { measure: 'evolutions', goal: 2, picture: 'upgrade-goldenOmelette' },
  unmasked: { measure: 'unmasked', goal: 8, picture: 'portrait-paperFace' },
  foodRecovered: { measure: 'foodRecovered', goal: 2, picture: 'portrait-thief' },
  movesFoiled: { measure: 'movesFoiled', goal: 5, picture: 'portrait-frenzied' },
  moves: { measure: 'moves', goal: 30, picture: 'upgrade-templeDrum' },
  handReloads: { measure: 'handReloads', goal: 50, picture: 'upgrade-freshBatch' },
  cleanWaves: { measure: 'cleanWaves', goal: 8, picture: 'upgrade-oldHand' },
  twists: { measure: 'twists', goal: 3, picture: 'twist-rain' },
  kills: { measure: 'kills', goal: 750, picture: 'portrait-ghost' },
  unharmed: { measure: 'dawnUnharmed', goal: 1, picture: 'upgrade-skyLantern' },
  daily: { measure: 'dawnDaily', goal: 1, picture: 'twist-rush' },
  endless: { measure: 'waves', goal: 20, picture: 'portrait-baby' },
  hottest: { measure: 'dawnDifficulty', goal: 5, picture: 'upgrade-chili' },
  allMasks: { measure: 'dawnMasks', goal: 6, picture: 'upgrade-encore' },
} as const satisfies Record<string, Feat>;

export type FeatId = keyof typeof FEATS;
export const FEAT_IDS = Object.keys(FEATS) as FeatId[];
