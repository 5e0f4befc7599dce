/** A mask's index is its byte in a replay, so entries may only be added at the end. */
export const MASK_IDS = ['prince', 'tiger', 'earthGod', 'granny', 'farSight', 'zhongKui'] as const;
export type MaskId = (typeof MASK_IDS)[number];

export const MASKED_KINDS = ['paperFace', 'stack', 'imp', 'thief', 'potLid', 'dodger', 'drummer'] as const;

export const TWIST_IDS = ['rain', 'blackout', 'rush'] as const;
export type TwistId = (typeof TWIST_IDS)[number];

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What cards and masks throw, beside the cannon's own shots. */
export const MISSILES = ['rocket', 'slipper', 'scrap', 'bun', 'ring', 'bat'] as const;
export type MissileKind = (typeof MISSILES)[number];

/** Cards of one school work well together, and owning some makes the others likelier. */
export const SCHOOLS = ['cannon', 'fire', 'ice', 'crates', 'kitchen', 'helpers'] as const;
export type School = (typeof SCHOOLS)[number];

export const EVOLUTION_IDS = [
  'thunderFeast',
  'hellTofu',
  'pearlStorm',
  'snowRoll',
  'goldenOmelette',
] as const;

export const CARD_IDS = [
  'jumbo',
  'firecrackers',
  'skewer',
  'lastBite',
  'freshBatch',
  'oldHand',
  'moonBlocks',
  'pinball',
  'twinSteamer',
  'charcoal',
  'palmFan',
  'popRice',
  'beehive',
  'shavedIce',
  'aiyu',
  'mallet',
  'icePick',
  'doggyBag',
  'leftovers',
  'restock',
  'hotOil',
  'fullPantry',
  'skyLantern',
  'madeToOrder',
  'luckyCat',
  'wokHei',
  'secondHelping',
  'soldOut',
  'encore',
  'banquet',
  'racket',
  'slippers',
  'templeDrum',
  'apprentice',
  'marketDog',
  'lanternRing',
  'megaphone',
  ...EVOLUTION_IDS,
] as const;
