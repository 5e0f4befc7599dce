import type { Enemy, Spot } from './entities';

/** A Taylor series, because `Math.sin` may differ between engines. Good to 1e-8 within ±45°. */
export function sineOfDegrees(degrees: number): number {
  const angle = (degrees * Math.PI) / 180;
  const square = angle * angle;
  return angle * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))));
}

/** The point of the unit circle at any angle, by the same series. */
export function onCircle(degrees: number): Spot {
  const quarters = Math.round(degrees / 90);
  const y = sineOfDegrees(degrees - quarters * 90);
  const x = Math.sqrt(1 - y * y);
  return [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ][quarters & 3]!;
}

export function isWithin({ x, y }: Spot, other: Spot, range: number): boolean {
  return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y) <= range * range;
}

export function nearestEnemy<Target extends Enemy>(
  enemies: readonly Target[],
  from: Spot,
  range: number,
  except: readonly Enemy[] = [],
): Target | null {
  let nearest: Target | null = null;
  let least = Infinity;
  for (const enemy of enemies) {
    const distance = enemy.squaredDistanceTo(from);
    if (distance < least && enemy.active && !enemy.veiled && !except.includes(enemy)) {
      nearest = enemy;
      least = distance;
    }
  }
  return least <= range * range ? nearest : null;
}
