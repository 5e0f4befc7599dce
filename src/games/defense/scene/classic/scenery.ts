import { DISHES, tableOf } from '../../content/ids';
import { ENEMY_LOOKS } from '../enemyLooks';
import type { Scenery } from '../scenery';

const HEADS = tableOf(DISHES, (dish) => `vendor/head/${dish}`);
const NONE = {};

export const CLASSIC_SCENERY: Scenery = {
  scale: 1,
  drop: 0,
  music: 'fight',
  showsFullBars: true,
  keepsVendorInFront: false,
  wholeDamage: false,
  together: { ticks: 6, pixels: 30 },
  bigDamage: () => 2,
  headOf: (_, dish) => (dish ? HEADS[dish] : 'vendor/head/plain'),
  enemyLook: (kind) => ENEMY_LOOKS[kind as keyof typeof ENEMY_LOOKS],
  // The crates are one box: each blocks for as long as any has food.
  crateCount: (run) => run.boxDurability,
  shotBulk: () => 1,
  bulletLooks: () => NONE,
};
