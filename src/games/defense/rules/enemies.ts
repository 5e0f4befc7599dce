import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import type { EnemyType } from '../content/enemies';
import { BODY_HALF, BOX_FRONT, FIELD, REACH } from '../content/field';
import type { EnemyKind } from '../content/ids';
import type { Enemy } from './entities';
import type { AboutEnemy, GameEvents } from './events';
import { Status } from './night/Status';
import type { Run } from './run';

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

/** Makes it a `kind`, with that kind's full HP unless `hp` is given. */
export function becomeKind(run: Run, enemy: Enemy, kind: EnemyKind, hp?: number): void {
  const type = run.rules.enemies[kind];
  const fullHp = hpAtWave(type, run.wave, run.stats.enemyHp);
  enemy.kind = kind;
  enemy.half = type.half ?? BODY_HALF;
  enemy.hp = hp ?? fullHp;
  enemy.maxHp = Math.max(enemy.hp, fullHp);
}

export function spawnEnemy(run: Run, kind: EnemyKind, x: number, y: number, hp?: number): Enemy {
  const type = run.rules.enemies[kind];
  const enemy = run.enemies.acquire();
  becomeKind(run, enemy, kind, hp);
  if (run.night) enemy.status = new Status();
  enemy.serial = ++run.spawned;
  enemy.spawnedAtTick = run.tick;

  // A zigzag starts toward the farther edge.
  enemy.climb = type.zigzags ? (y - REACH.top < REACH.bottom - y ? 1 : -1) : 0;
  enemy.placeAt(x, y);
  announce(run, 'EnemySpawned', enemy);
  return enemy;
}

export function walk(run: Run, enemy: Enemy, hurry = 1): void {
  const stride = (run.rules.enemies[enemy.kind].speed * enemy.pace * hurry) / TICKS_PER_SECOND;
  let y = enemy.y + enemy.climb * stride;
  const edge = enemy.climb > 0 ? REACH.bottom : REACH.top;
  if ((y - edge) * enemy.climb > 0) {
    y = 2 * edge - y;
    enemy.climb = -enemy.climb;
  }
  enemy.moveTo(enemy.x - stride, y);
}

export function moveEnemies(run: Run): void {
  for (const enemy of run.enemies.items) walk(run, enemy);
}

export function isPastBox(x: number, half: number = BODY_HALF): boolean {
  return x - half < BOX_FRONT;
}

export type Crossing = 'EnemyBlocked' | 'EnemyReachedEnd';

export function checkLines<Game extends Run>(
  run: Game,
  cross: (run: Game, crossing: Crossing, enemy: Enemy) => void = announce,
): void {
  for (const enemy of run.enemies.items) {
    if (!enemy.active || !isPastBox(enemy.x, enemy.half) || run.phase === 'over') continue;
    // The box stops an enemy only as it crosses: one that is already inside walks on.
    if (run.boxDurability > 0 && !isPastBox(enemy.lastX, enemy.half)) cross(run, 'EnemyBlocked', enemy);
    else if (enemy.x - enemy.half <= FIELD.left) cross(run, 'EnemyReachedEnd', enemy);
  }
}
