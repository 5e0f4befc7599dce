import type { FoodId, Rank } from './ids';

export type Currency = FoodId | 'kills';

/** What upgrades can change is in the stats. */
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

/** A `portion` is the stat of that name, which the discount lowers. */
export type Recipe = readonly { readonly currency: Currency; readonly amount: number | 'portion' }[];
