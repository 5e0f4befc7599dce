import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import type { EnemyType } from '../content/enemies';
import type { EnemyKind } from '../content/ids';
import type { Enemy } from './entities';
import type { AboutEnemy, GameEvents } from './events';
import { hooksOf } from './parts';
import { enemyOf, type Step } from './ruleSet';
import type { EnemyIn, Run } from './run';

type EnemyEvent = {
  [Type in keyof GameEvents]: GameEvents[Type] extends AboutEnemy ? Type : never;
}[keyof GameEvents];

export function announce(run: Run, type: EnemyEvent, enemy: Enemy): void {
  run.events.publish(type, { enemyId: enemy.id, kind: enemy.kind, position: enemy.position });
}

export function hpAtWave({ hp }: EnemyType, wave: number, toughness = 1): number {
  const waves = Math.max(0, wave - hp.fromWave);
  let total = (hp.base + waves * hp.perWave) * (hp.growth === 1 ? 1 : toughness);
  for (let left = hp.growth ? waves : 0; left > 0; left--) total *= hp.growth!;
  return Math[hp.rounding](total);
}

/** The measure of damage that has to keep up with the waves. */
export function plainGhostHp({ rules, wave }: Pick<Run, 'rules' | 'wave'>): number {
  return hpAtWave(enemyOf(rules, 'ghost'), wave);
}

/** Makes it a `kind`, with that kind's full HP unless `hp` is given. */
export function becomeKind(run: Run, enemy: Enemy, kind: EnemyKind, hp?: number): void {
  const type = enemyOf(run.rules, kind);
  const fullHp = hpAtWave(type, run.wave, run.stats.enemyHp);
  enemy.kind = kind;
  enemy.type = type;
  enemy.half = type.half;
  enemy.speed = type.speed;
  enemy.isBoss = type.rank === 'boss';
  enemy.hp = hp ?? fullHp;
  enemy.maxHp = Math.max(enemy.hp, fullHp);
  for (const hook of hooksOf(run, 'enemyBecame')) hook(enemy);
}

export function spawnEnemy(run: Run, kind: EnemyKind, x: number, y: number, hp?: number): Enemy {
  const { top, bottom } = run.rules.street.reach;
  const enemy = run.enemies.acquire();
  becomeKind(run, enemy, kind, hp);
  enemy.serial = ++run.spawned;
  enemy.spawnedAtTick = run.tick;

  // A zigzag starts toward the farther edge.
  enemy.climb = enemy.type.zigzags ? (y - top < bottom - y ? 1 : -1) : 0;
  enemy.placeAt(x, y);
  announce(run, 'EnemySpawned', enemy);
  return enemy;
}

export function walk(run: Run, enemy: Enemy, hurry = 1): void {
  const stride = (enemy.speed * enemy.pace * hurry) / TICKS_PER_SECOND;
  let y = enemy.y + enemy.climb * stride;
  const { reach } = run.rules.street;
  const edge = enemy.climb > 0 ? reach.bottom : reach.top;
  if ((y - edge) * enemy.climb > 0) {
    y = 2 * edge - y;
    enemy.climb = -enemy.climb;
  }
  enemy.moveTo(enemy.x - stride, y);
}

export function moveEnemies(run: Run): void {
  for (const enemy of run.enemies.items) walk(run, enemy);
}

export function isPastBox(run: Run, { x, half }: Pick<Enemy, 'x' | 'half'>): boolean {
  return x - half < run.rules.street.boxFront;
}

export type Crossing = 'EnemyBlocked' | 'EnemyReachedEnd';

/** `cross` is told of each enemy that meets the box or the line. */
export function checkLines<R extends Run>(
  cross: (run: R, crossing: Crossing, enemy: EnemyIn<R>) => void = announce,
): Step<R> {
  return function checkLines(run) {
    const { boxFront, left } = run.rules.street;
    for (const enemy of run.enemies.items) {
      if (!enemy.active || !isPastBox(run, enemy) || run.phase === 'over') continue;
      // The box stops an enemy only as it crosses: one that is already inside walks on.
      if (run.boxDurability > 0 && enemy.lastX - enemy.half >= boxFront) cross(run, 'EnemyBlocked', enemy);
      else if (enemy.x - enemy.half <= left) cross(run, 'EnemyReachedEnd', enemy);
    }
  };
}
