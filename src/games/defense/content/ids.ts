import { CARD_IDS, MASKED_KINDS } from './night/ids';

/** In booth order, from the top. */
export const FOODS = ['pearl', 'tofu', 'bloodCake'] as const;
export type FoodId = (typeof FOODS)[number];

/** In key order, 1 to 5. */
export const DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake', 'omelette'] as const;
export type DishId = (typeof DISHES)[number];
export type ShotKind = 'normal' | DishId;

export const BOSS_KINDS = ['starved', 'frenzied', 'baby'] as const;
export type BossKind = (typeof BOSS_KINDS)[number];
/** Classic's enemies. */
export const ENEMY_KINDS = ['ghost', 'red', 'green', 'blue', ...BOSS_KINDS] as const;
export const ALL_ENEMY_KINDS = [...ENEMY_KINDS, ...MASKED_KINDS] as const;
export type EnemyKind = (typeof ALL_ENEMY_KINDS)[number];
export type Rank = 'minion' | 'elite' | 'boss';

/** Classic's upgrades. Mask Night deals them too. */
export const UPGRADE_IDS = [
  'chili',
  'coconut',
  'cilantro',
  'discount',
  'bigEater',
  'fastEater',
  'longFast',
  'buffet',
  'soHungry',
] as const;
export const ALL_UPGRADE_IDS = [...UPGRADE_IDS, ...CARD_IDS] as const;
export type UpgradeId = (typeof ALL_UPGRADE_IDS)[number];
/** How many of each upgrade are owned. */
export type Stacks = Partial<Record<UpgradeId, number>>;

export function ownedIn(stacks: Stacks): UpgradeId[] {
  return ALL_UPGRADE_IDS.filter((id) => stacks[id]);
}

export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>;
  for (const key of keys) table[key] = valueOf(key);
  return table;
}
