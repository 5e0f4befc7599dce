import type { UpgradeId } from './ids';
import type { StatId } from './stats';

export interface Effect {
  readonly stat: StatId;
  readonly change: 'add' | 'multiply';
  readonly by: number;
}

export interface Upgrade {
  readonly pool: 'normal' | 'boss';
  /** Left out when it stacks without limit. */
  readonly maxStacks?: number;
  readonly effects: readonly Effect[];
}

export const UPGRADES: Readonly<Record<UpgradeId, Upgrade>> = {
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
