import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import type { EnemyType } from '../content/enemies';
import { BODY_HALF, BOX_FRONT, FIELD, REACH } from '../content/field';
import type { EnemyKind } from '../content/ids';
import type { Enemy } from './entities';
import type { Run } from './run';

type EnemyEvent = 'EnemySpawned' | 'EnemyDeath' | 'EnemyBlocked' | 'EnemyReachedEnd';

export function announce(run: Run, type: EnemyEvent, enemy: Enemy): void {
  run.events.publish(type, { enemyId: enemy.id, kind: enemy.kind, position: enemy.position });
}

export function hpAtWave({ hp }: EnemyType, wave: number): number {
  return Math[hp.rounding](hp.base + Math.max(0, wave - hp.fromWave) * hp.perWave);
}

export function spawnEnemy(run: Run, kind: EnemyKind, x: number, y: number, hp?: number): void {
  const type = run.rules.enemies[kind];
  const enemy = run.enemies.acquire();
  enemy.kind = kind;
  enemy.serial = ++run.spawned;
  enemy.spawnedAtTick = run.tick;
  enemy.hp = hp ?? hpAtWave(type, run.wave);
  enemy.maxHp = Math.max(enemy.hp, hpAtWave(type, run.wave));
  // A zigzag starts toward the farther edge.
  enemy.climb = type.zigzags ? (y - REACH.top < REACH.bottom - y ? 1 : -1) : 0;
  enemy.placeAt(x, y);
  announce(run, 'EnemySpawned', enemy);
}

export function moveEnemies(run: Run): void {
  for (const enemy of run.enemies.items) {
    const stride = (run.rules.enemies[enemy.kind].speed * enemy.pace) / TICKS_PER_SECOND;
    let y = enemy.y + enemy.climb * stride;
    const edge = enemy.climb > 0 ? REACH.bottom : REACH.top;
    if ((y - edge) * enemy.climb > 0) {
      y = 2 * edge - y;
      enemy.climb = -enemy.climb;
    }
    enemy.moveTo(enemy.x - stride, y);
  }
}

export function isPastBox(x: number): boolean {
  return x - BODY_HALF < BOX_FRONT;
}

export function checkLines(run: Run): void {
  for (const enemy of run.enemies.items) {
    if (!enemy.active || !isPastBox(enemy.x) || run.phase === 'over') continue;
    // The box stops an enemy only as it crosses: one that is already inside walks on.
    if (run.boxDurability > 0 && !isPastBox(enemy.lastX)) announce(run, 'EnemyBlocked', enemy);
    else if (enemy.x - BODY_HALF <= FIELD.left) announce(run, 'EnemyReachedEnd', enemy);
  }
}
