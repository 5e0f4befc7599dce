/** In booth order, from the top. */
export const FOODS = ['pearl', 'tofu', 'bloodCake'] as const;
export type FoodId = (typeof FOODS)[number];

/** In key order, 1 to 5. */
export const DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake', 'omelette'] as const;
export type DishId = (typeof DISHES)[number];
export type ShotKind = 'normal' | DishId;

export const ENEMY_KINDS = ['ghost', 'red', 'green', 'blue', 'starved', 'frenzied', 'baby'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type Rank = 'minion' | 'elite' | 'boss';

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
export type UpgradeId = (typeof UPGRADE_IDS)[number];

export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>;
  for (const key of keys) table[key] = valueOf(key);
  return table;
}
