/** In booth order, from the top. */
export const FOODS = ['pearl', 'tofu', 'bloodCake'] as const;
export type FoodId = (typeof FOODS)[number];

/** In key order, 1 to 5. */
export const DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake', 'omelette'] as const;
export type DishId = (typeof DISHES)[number];
export type ShotKind = 'normal' | DishId;

export type ModeId = 'classic' | 'night';
export type Rank = 'minion' | 'elite' | 'boss';

// Each rule set has its own lists of these.
export type EnemyKind = string;
export type UpgradeId = string;

/** How many of each upgrade are owned. */
export type Stacks = Partial<Record<UpgradeId, number>>;

export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>;
  for (const key of keys) table[key] = valueOf(key);
  return table;
}
