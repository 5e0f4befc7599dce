import type { DishTable, Recipe } from './dishes';
import type { WaveTable } from './enemies';
import type { DishId, FoodId } from './ids';
import type { SharedStat, StatType } from './stats';
import type { Street } from './street';

/** The numbers of a rule set that the shared systems read. */
export interface SharedNumbers {
  /** Written into replays and records. A change that alters any outcome takes a new id, and the old set stays. */
  readonly id: number;
  readonly street: Street;
  readonly lives: number;
  readonly playerSpeed: number;
  readonly fireEveryMs: number;
  readonly bullet: { readonly speed: number; readonly damage: number };
  readonly offers: number;
  /** The most kills that can be saved up for omelettes. Left out when there is no limit. */
  readonly killsBanked?: number;
  /** Left out when the stalls open empty. */
  readonly openingStock?: Readonly<Record<FoodId, number>>;
  /** How long a wave stays open after its last enemy. Left out when it closes at once. */
  readonly closingMs?: number;
  readonly systemStats: Readonly<Record<SharedStat, StatType>>;
  readonly waves: WaveTable;
  readonly dishes: DishTable;
  readonly recipes: Readonly<Record<DishId, Recipe>>;
}
