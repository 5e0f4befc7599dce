import type { Bullet, Enemy } from './entities';
import type { Step } from './ruleSet';
import type { EnemyIn, Run } from './run';

function isRightOf(a: Enemy, b: Enemy): boolean {
  return a.x > b.x || (a.x === b.x && a.serial > b.serial);
}

/** By insertion, since only a few change places from one tick to the next. */
function sortByX(enemies: Enemy[]): void {
  for (let next = 1; next < enemies.length; next++) {
    const enemy = enemies[next]!;
    let place = next;
    for (; place > 0 && isRightOf(enemies[place - 1]!, enemy); place--) enemies[place] = enemies[place - 1]!;
    enemies[place] = enemy;
  }
}

/** The index of the first enemy right of `x`, in a list sorted by x. */
function firstRightOf(enemies: readonly Enemy[], x: number): number {
  let low = 0;
  let high = enemies.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (enemies[middle]!.x > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Of the enemies that the bullet overlaps and has not pierced, the one nearest the stalls. */
function touchedBy(
  bullet: Bullet,
  enemies: readonly Enemy[],
  widestHalf: number,
  canTouch?: (bullet: Bullet, enemy: Enemy) => boolean,
): Enemy | null {
  const widest = widestHalf + bullet.half;
  for (let index = firstRightOf(enemies, bullet.x - widest); index < enemies.length; index++) {
    const enemy = enemies[index]!;
    if (enemy.x >= bullet.x + widest) break;
    const touching = enemy.half + bullet.half;
    const overlaps =
      Math.abs(enemy.y - bullet.y) < touching &&
      enemy.x > bullet.x - touching &&
      enemy.x < bullet.x + touching &&
      enemy.active &&
      !enemy.veiled;
    if (overlaps && !bullet.pierced.includes(enemy.serial) && (canTouch?.(bullet, enemy) ?? true))
      return enemy;
  }
  return null;
}

/** `strike` is told of each bullet that touches an enemy. */
export function resolveHits<R extends Run>(
  strike: (run: R, bullet: Bullet, enemy: EnemyIn<R>) => void,
  canTouch?: (bullet: Bullet, enemy: EnemyIn<R>) => boolean,
): Step<R> {
  return function resolveHits(run) {
    if (run.bullets.items.length === 0) return;
    // Sorted, each bullet looks only at the enemies in its own column.
    const enemies = run.enemies.items;
    sortByX(enemies);
    for (const bullet of run.bullets.items) {
      const enemy = bullet.active ? touchedBy(bullet, enemies, run.rules.street.bodyHalf, canTouch) : null;
      if (enemy) strike(run, bullet, enemy);
    }
  };
}
