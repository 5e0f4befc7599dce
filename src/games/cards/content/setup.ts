export const STARTING_DECK = { regular: 6, torch: 2, spear: 2, rations: 2 } as const;
export const HAND_SIZE = 6;

/** How many piles of each kind the market has, beside the four basics. */
export const MARKET = { heroes: 4, attackItems: 2, villageItems: 2 };
/** Cards in a pile. Heroes' are by level. */
export const PILES = { basic: 8, item: 5, hero: [0, 8, 5, 3] };

export const RANKS = [1, 2, 3] as const;
export type Rank = (typeof RANKS)[number];
export const DARKNESS_PER_LIGHT = 2;

/** Each tier of the deck is drawn from two copies of each of its monsters. */
export const MONSTER_DECK = { tiers: [1, 2, 3], eachTier: 10, copies: 2 };
export const STONE = { amongLast: 10, extraHp: 3 };
export const REST_XP = 1;
