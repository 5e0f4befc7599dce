import { DISH_TABLE, RECIPES, type DishTable, type Recipe } from './dishes';
import { ENEMIES, WAVES, type EnemyType, type WaveTable } from './enemies';
import type { DishId, EnemyKind, UpgradeId } from './ids';
import { BASE_STATS, type Stats } from './stats';
import { UPGRADES, type Upgrade } from './upgrades';

/** Every number that decides a run. It is plain JSON, so it can be tweaked and sent to a worker. */
export interface RuleSet {
  /** Written into replays. A change that alters outcomes takes a new id, and the old set stays. */
  readonly id: number;
  readonly lives: number;
  readonly playerSpeed: number;
  readonly fireEveryMs: number;
  readonly bullet: { readonly speed: number; readonly damage: number };
  readonly offers: number;
  readonly stats: Stats;
  readonly enemies: Readonly<Record<EnemyKind, EnemyType>>;
  readonly waves: WaveTable;
  readonly dishes: DishTable;
  readonly recipes: Readonly<Record<DishId, Recipe>>;
  readonly upgrades: Readonly<Record<UpgradeId, Upgrade>>;
}

export const CLASSIC: RuleSet = {
  id: 1,
  lives: 5,
  playerSpeed: 200,
  fireEveryMs: 200,
  bullet: { speed: 400, damage: 1 },
  offers: 2,
  stats: BASE_STATS,
  enemies: ENEMIES,
  waves: WAVES,
  dishes: DISH_TABLE,
  recipes: RECIPES,
  upgrades: UPGRADES,
};

export const RULE_SETS: readonly RuleSet[] = [CLASSIC];
