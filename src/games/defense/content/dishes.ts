import type { DishId, FoodId, Rank } from './ids';

export type Currency = FoodId | 'kills';

export interface DishTable {
  readonly platter: { readonly damage: number; readonly jumpRange: number };
  readonly stinkyTofu: { readonly maxHits: number };
  readonly bubbleTea: { readonly damage: number; readonly fanDegrees: number };
  readonly bloodCake: {
    readonly damage: number;
    /** Lock-on distance for each point of the `homingRange` stat. */
    readonly lockOnRange: number;
    /** How far the slow spreads for each point of `homingRange` above 1. */
    readonly slowSpread: number;
    readonly slowFactor: number;
    readonly slowestFactor: number;
    /** The share of the way that its velocity turns toward the target in a tick. */
    readonly steering: number;
  };
  readonly omelette: { readonly radius: number; readonly percent: Readonly<Record<Rank, number>> };
}

/** What upgrades can change is in `BASE_STATS`. */
export const DISH_TABLE: DishTable = {
  platter: { damage: 2, jumpRange: 500 },
  stinkyTofu: { maxHits: 2 },
  bubbleTea: { damage: 1, fanDegrees: 30 },
  bloodCake: {
    damage: 2,
    lockOnRange: 600,
    slowSpread: 256,
    slowFactor: 0.9,
    slowestFactor: 0.3,
    steering: 0.2,
  },
  omelette: { radius: 600, percent: { boss: 10, elite: 50, minion: 70 } },
};

/** A `portion` is the stat of that name, which the discount lowers. */
export type Recipe = readonly { readonly currency: Currency; readonly amount: number | 'portion' }[];

export const RECIPES: Readonly<Record<DishId, Recipe>> = {
  platter: [
    { currency: 'pearl', amount: 1 },
    { currency: 'tofu', amount: 1 },
    { currency: 'bloodCake', amount: 1 },
  ],
  stinkyTofu: [{ currency: 'tofu', amount: 'portion' }],
  bubbleTea: [{ currency: 'pearl', amount: 'portion' }],
  bloodCake: [{ currency: 'bloodCake', amount: 'portion' }],
  omelette: [{ currency: 'kills', amount: 20 }],
};
