import { DISHES } from '../content/ids';
import type { Street } from '../content/street';
import { muzzleX } from '../rules/combat';
import type { BulletKind } from '../rules/entities';
import type { Spot } from '../rules/snapshot';
import type { Sight } from './bot';

export type Target = Sight['enemies'][number];

/** How near a bullet's centre must come to a full-sized enemy's. */
export function touchingIn({ bodyHalf, bulletHalf }: Street): number {
  return bodyHalf + bulletHalf;
}

export function muzzleOf(sight: Sight): Spot {
  return { x: muzzleX(sight), y: sight.player.y };
}

/** The targets that a straight shot from `from` would meet, in order. */
export function inLineFrom({ rules }: Sight, from: Spot, targets: readonly Target[], margin = 0): Target[] {
  const touching = touchingIn(rules.street);
  return targets.filter(({ x, y }) => x > from.x - touching && Math.abs(y - from.y) < touching - margin);
}

function firstHitDamage({ rules, stats }: Sight, kind: BulletKind): number {
  if (kind === 'normal') return rules.bullet.damage;
  const dish = DISHES.find((id) => id === kind);
  if (dish === 'stinkyTofu') return stats.tofuDamage;
  return !dish || dish === 'omelette' ? 0 : rules.dishes[dish].damage;
}

/** The enemies that will outlive the bullets now in flight, nearest first, with the HP they will have. */
export function survivors(sight: Sight): Target[] {
  let targets = sight.enemies.map((enemy) => ({ ...enemy })).toSorted((a, b) => a.x - b.x);
  for (const bullet of sight.bullets) {
    const [struck] = inLineFrom(sight, bullet, targets);
    if (!struck) continue;
    struck.hp -= firstHitDamage(sight, bullet.kind);
    if (struck.hp <= 0) targets = targets.filter((target) => target !== struck);
  }
  return targets;
}
