import { DISH_TABLE, RECIPES, type DishTable, type Recipe } from './dishes';
import { ENEMIES, WAVES, type EnemyType, type WaveTable } from './enemies';
import type { DishId, EnemyKind, UpgradeId } from './ids';
import { CARDS } from './night/cards';
import { NIGHT_ENEMIES } from './night/enemies';
import { NIGHT_RULES, type NightRules } from './night/nightRules';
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
  readonly upgrades: Readonly<Partial<Record<UpgradeId, Upgrade>>>;
  readonly night?: NightRules;
}

export interface NightRuleSet extends RuleSet {
  readonly night: NightRules;
}

export const CLASSIC: RuleSet = {
  id: 1,
  lives: 5,
  playerSpeed: 200,
  fireEveryMs: 200,
  bullet: { speed: 400, damage: 1 },
  offers: 2,
  stats: BASE_STATS,
  // Its waves never draw the masked ghosts.
  enemies: { ...NIGHT_ENEMIES, ...ENEMIES },
  waves: WAVES,
  dishes: DISH_TABLE,
  recipes: RECIPES,
  upgrades: UPGRADES,
};

export const MASK_NIGHT: NightRuleSet = {
  id: 2,
  lives: 5,
  playerSpeed: 430,
  fireEveryMs: 200,
  bullet: { speed: 1000, damage: 1 },
  offers: 3,
  stats: {
    ...BASE_STATS,
    magazine: 10,
    reloadSeconds: 1.2,
    buffSeconds: 4,
    chainTargets: 3,
    chainKeptPercent: 70,
  },
  enemies: NIGHT_ENEMIES,
  waves: WAVES,
  dishes: {
    ...DISH_TABLE,
    platter: { damage: 1.5, jumpRange: 350 },
    stinkyTofu: { maxHits: 3 },
    bloodCake: { ...DISH_TABLE.bloodCake, damage: 2.5, lockOnRange: 800, slowFactor: 0.75 },
    omelette: { ...DISH_TABLE.omelette, radius: 420 },
  },
  recipes: { ...RECIPES, omelette: [{ currency: 'kills', amount: 40 }] },
  upgrades: CARDS,
  night: NIGHT_RULES,
};

export const RULE_SETS: readonly RuleSet[] = [CLASSIC, MASK_NIGHT];
