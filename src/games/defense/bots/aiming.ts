import { BODY_HALF, BULLET_HALF, MUZZLE_OFFSET } from '../content/field';
import type { BulletKind } from '../rules/entities';
import { isShot } from '../rules/strikes';
import type { Spot } from '../rules/snapshot';
import type { Sight } from './bot';

export type Target = Sight['enemies'][number];

export const TOUCHING = BODY_HALF + BULLET_HALF;

export function muzzleOf({ player }: Sight): Spot {
  return { x: player.x + MUZZLE_OFFSET, y: player.y };
}

/** The targets that a straight shot from `from` would meet, in order. */
export function inLineFrom(from: Spot, targets: readonly Target[], margin = 0): Target[] {
  return targets.filter(({ x, y }) => x > from.x - TOUCHING && Math.abs(y - from.y) < TOUCHING - margin);
}

function firstHitDamage({ rules, stats }: Sight, kind: BulletKind): number {
  if (kind === 'normal') return rules.bullet.damage;
  if (kind === 'stinkyTofu') return stats.tofuDamage;
  return kind === 'omelette' || !isShot(kind) ? 0 : rules.dishes[kind].damage;
}

/** The enemies that will outlive the bullets now in flight, nearest first, with the HP they will have. */
export function survivors(sight: Sight): Target[] {
  let targets = sight.enemies.map((enemy) => ({ ...enemy })).toSorted((a, b) => a.x - b.x);
  for (const bullet of sight.bullets) {
    const [struck] = inLineFrom(bullet, targets);
    if (!struck) continue;
    struck.hp -= firstHitDamage(sight, bullet.kind);
    if (struck.hp <= 0) targets = targets.filter((target) => target !== struck);
  }
  return targets;
}
