import type { Effect } from './effects';
import type { DishId, UPGRADE_IDS, UpgradeId } from './ids';
import type { School } from './night/ids';

export interface Upgrade {
  /** Classic has two pools. Mask Night has three rarities, and evolutions. */
  readonly pool: 'normal' | 'boss' | 'common' | 'rare' | 'legendary' | 'evolution';
  readonly school?: School;
  /** Owning both cards of the recipe brings an evolution to the next pick. */
  readonly evolves?: { readonly dish: DishId; readonly recipe: readonly [UpgradeId, UpgradeId] };
  /** Left out when it stacks without limit. */
  readonly maxStacks?: number;
  readonly effects: readonly Effect[];
}

export const UPGRADES: Readonly<Record<(typeof UPGRADE_IDS)[number], Upgrade>> = {
  chili: { pool: 'normal', effects: [{ stat: 'tofuDamage', change: 'add', by: 0.5 }] },
  coconut: { pool: 'normal', effects: [{ stat: 'teaPellets', change: 'add', by: 1 }] },
  cilantro: { pool: 'normal', effects: [{ stat: 'homingRange', change: 'add', by: 0.5 }] },
  discount: { pool: 'boss', maxStacks: 1, effects: [{ stat: 'portion', change: 'add', by: -1 }] },
  bigEater: { pool: 'boss', maxStacks: 3, effects: [{ stat: 'magazine', change: 'add', by: 6 }] },
  fastEater: { pool: 'boss', maxStacks: 1, effects: [{ stat: 'omeletteBonus', change: 'add', by: 10 }] },
  longFast: { pool: 'boss', maxStacks: 4, effects: [{ stat: 'buffSeconds', change: 'add', by: 2 }] },
  buffet: {
    pool: 'boss',
    maxStacks: 2,
    effects: [
      { stat: 'chainTargets', change: 'multiply', by: 2 },
      { stat: 'chainKeptPercent', change: 'add', by: 10 },
    ],
  },
  soHungry: { pool: 'boss', maxStacks: 3, effects: [{ stat: 'reloadSeconds', change: 'add', by: -0.5 }] },
};
